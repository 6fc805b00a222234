import { changedFiles, pathFrom, type Step, type Timeline } from '@side-assistant/progress'
import type { ChangedFileRow, Changes, FileChange, Since } from '@side-assistant/protocol'
import type { Disk, DiskLook } from '../disk.ts'
import { someInSlices } from '../pacing/result-of.ts'
import { DiffBudget, hunksBetween, hunksOfEdit } from './hunks.ts'

export const lookAt = async (disk: Disk, { workspace }: Timeline): Promise<DiskLook | undefined> =>
  workspace ? disk.look(workspace) : undefined

/** A job or a subagent can write on after a turn's last step, so that lasts until the next turn. */
function endOf({ turns, steps }: Timeline, number: number): number | undefined {
  const [step, next] = steps.slice(number - 1, number + 1)
  return step && (next?.turn === step.turn ? step.endedAt : turns[step.turn]?.startedAt)
}

/** What changed before the user's prompt is their own doing, unless the turn before had left something at work. */
function startOf(main: Timeline, number: number): number | undefined {
  const { turns, steps, jobs, subagents } = main
  const turn = turns[(steps[number - 1]?.turn ?? 0) - 1]
  const earlier = steps[number - 2]?.turn ?? 0
  const isPrompted = turn?.steps[0]?.number === number && turn.inputs.some(({ human }) => human)
  const hasCompany = [...jobs, ...subagents].some(({ step }) => steps[step - 1]?.turn === earlier)
  return isPrompted && !hasCompany ? turn.startedAt : periodOf(main, number - 1).time
}

/** When a range starts and ends, and its steps. */
function periodOf(main: Timeline, since: Since): { time?: number; until?: number; steps: Step[] } {
  const { turns, steps } = main
  if (typeof since === 'object') {
    const { from, to } = since
    return { time: startOf(main, from), until: endOf(main, to), steps: steps.slice(from - 1, to) }
  }
  if (since === 'turn') return { time: turns.at(-1)?.startedAt, steps: turns.at(-1)?.steps ?? [] }
  if (since === 'run' || since === 0) return { time: turns[0]?.startedAt, steps }
  return { time: steps[since - 1]?.endedAt, steps: steps.slice(since) }
}

async function sourcesOf(look: DiskLook | undefined, main: Timeline, since: Since) {
  const { time, until, steps } = periodOf(main, since)
  const edited = changedFiles(steps)
  const named = edited.map(({ path }) => path)
  return { steps, edited, disk: time === undefined ? undefined : await look?.changesSince(time, named, until) }
}

const worksElsewhere = ({ workspace, cwd }: Timeline) =>
  cwd !== undefined && /^(?:\/|[a-z]:)/i.test(pathFrom(workspace, undefined, cwd))

/** Git forgets that a file's times have changed at the next `git status`, and the log does not. */
const setsModes = ({ calls }: Step) =>
  calls.some(({ command = '' }) => /\b(?:chmod|chown|setfacl|icacls|attrib)\s/.test(command))

/** The one answer to which files have changed: the disk's, and the log's edits where the disk cannot tell. */
export async function changesOf(look: DiskLook | undefined, main: Timeline, since: Since): Promise<Changes> {
  const { steps: all, edited, disk } = await sourcesOf(look, main, since)
  const edits = new Map(edited.map((file) => [file.path, file]))
  const wasCreated = (path: string) => edits.get(path)?.diffs[0]?.oldText === null
  const onDisk = (disk?.files ?? []).map(({ path, kind, from }): ChangedFileRow => {
    const steps = (edits.get(path) ?? edits.get(from ?? path))?.steps ?? []
    return { path, kind: kind === 'written' && wasCreated(path) ? 'added' : kind, from, steps }
  })
  const unseen = disk && new Set(disk.unseen)
  const inLog = edited
    .filter(({ path }) => unseen?.has(path) ?? true)
    .map(({ path, steps }): ChangedFileRow => ({ path, kind: wasCreated(path) ? 'added' : 'modified', steps }))
  return {
    files: [...onDisk, ...inLog].sort((a, b) => (a.path < b.path ? -1 : 1)),
    against: disk?.against ?? 'log',
    commit: disk?.commit,
    mayDifferInMode: disk?.mayDifferInMode || (await someInSlices(all, setsModes)) || undefined,
    hasUnseenFolders: disk !== undefined && (disk.hasUnseenFolders || worksElsewhere(main)),
  }
}

/** One file's net diff or, where its earlier text is not known, what the log has. Only a changed file is ever read. */
export async function changeOf(
  look: DiskLook | undefined,
  main: Timeline,
  since: Since,
  path: string,
): Promise<FileChange> {
  const { edited, disk } = await sourcesOf(look, main, since)
  const file = disk?.files.find((it) => it.path === path)
  const texts = await file?.texts()
  const { diffs, steps = [] } = edited.find((it) => it.path === path) ?? {}
  if (texts && 'after' in texts) {
    if (file?.kind !== 'written' || diffs?.[0]?.oldText === null)
      return { hunks: hunksBetween(texts.before, texts.after), edits: [] }
    if (!diffs)
      return { hunks: hunksOfEdit({ path, oldText: '', newText: texts.after, isOldTextUnknown: true }), edits: [] }
  }
  return {
    noDiff: texts && 'opaque' in texts ? texts.opaque : 'not-kept',
    hunks: [],
    ...latestEdits(main, steps, path),
  }
}

function latestEdits(main: Timeline, steps: number[], path: string): Pick<FileChange, 'edits' | 'earlierEdits'> {
  const budget = new DiffBudget()
  const edits: FileChange['edits'] = []
  for (const step of steps.toReversed()) {
    if (budget.isSpent) break
    const own = changedFiles(main.steps.slice(step - 1, step)).find((it) => it.path === path)?.diffs ?? []
    edits.unshift({ step, hunks: budget.hunksOf(own) })
  }
  return { edits, ...(edits.length < steps.length && { earlierEdits: steps.length - edits.length }) }
}
