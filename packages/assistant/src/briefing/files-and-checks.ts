import { clipMiddle, oneLine, type Timeline } from '@side-assistant/progress'
import type { Changes, CheckedWork, ProvenCheck } from '@side-assistant/protocol'
import { changesOf, lookAt } from '../changes/changes.ts'
import { checkedWorkOf } from '../changes/evidence.ts'
import type { Disk, DiskLook } from '../disk.ts'

const LISTED = 10
/** A question does not wait longer for a slow disk. */
const PATIENCE_MS = 3000

const CAVEATS = {
  snapshot: '',
  earlier: ' (may include earlier changes, or miss deletions)',
  commit: ' (by file times and the commit of that time; deletions are uncertain)',
  times: ' (by file times; deletions are not seen)',
}

/** What the run has changed, and what has been checked since. */
export interface FilesAndChecks {
  changes: Changes
  evidence?: CheckedWork
}

export async function filesAndChecksOf(disk: Disk, main: Timeline): Promise<FilesAndChecks> {
  async function seenWith(look: DiskLook | undefined) {
    const changes = await changesOf(look, main, 'run')
    return { changes, evidence: await checkedWorkOf(look, main, changes) }
  }
  const late = Promise.withResolvers<undefined>()
  const timer = setTimeout(() => late.resolve(undefined), PATIENCE_MS)
  const seen = await Promise.race([lookAt(disk, main).then(seenWith), late.promise]).finally(() => clearTimeout(timer))
  return seen ?? seenWith(undefined)
}

/** Without the disk there is nothing to add to the history, which lists the log's edits. */
export function describeChanges({ files, against, hasUnseenFolders }: Changes): string | undefined {
  if (against === 'log' || files.length === 0) return undefined
  const named = files.slice(0, LISTED).map(({ kind, from, path }) => {
    return `${kind} ${[from, path].flatMap((name) => (name ? oneLine(name, 60, clipMiddle) : [])).join(' to ')}`
  })
  const more = files.length > LISTED ? [`${files.length - LISTED} more`] : []
  const unseen = hasUnseenFolders ? ' (other repositories and folders are not seen)' : ''
  return `Files changed on disk since the run began${CAVEATS[against]}${unseen}: ${[...named, ...more].join('; ')}`
}

function describeSince({ changedSince: { length }, isComplete }: ProvenCheck): string {
  if (length > 0) return `files changed since: ${length}${isComplete ? '' : ' seen'}`
  return isComplete ? 'no file changed since, ignored files aside' : 'not known if files changed since'
}

export function describeEvidence(evidence: CheckedWork | undefined): string | undefined {
  if (!evidence || evidence.checks.length + evidence.changedFiles === 0) return undefined
  const runs = evidence.checks.map((check) => {
    const code = check.exitCode === undefined ? '' : `, exit ${check.exitCode}`
    return `${oneLine(check.command, 50)} ${check.outcome} at step ${check.step}${code}, ${describeSince(check)}`
  })
  const failing = evidence.stillFailing
    .slice(0, 2)
    .map(({ command, step }) => `${oneLine(command, 50)} failed at step ${step}`)
  return `Last checks: ${[...new Set([...runs, ...failing])].join('; ') || 'none'}`
}
