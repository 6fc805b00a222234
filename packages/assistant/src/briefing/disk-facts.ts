import type { DiskFacts, HostFacts } from '@side-assistant/briefing'
import type { Timeline } from '@side-assistant/progress'
import type { Changes, Since, Subject } from '@side-assistant/protocol'
import { changesOf, lookAt } from '../changes/changes.ts'
import { checkedWorkOf } from '../changes/evidence.ts'
import type { Disk, DiskLook } from '../disk.ts'

/** A question does not wait longer for a slow disk. */
const PATIENCE_MS = 3000

/** A look that was begun longer ago, as before a compaction, is made again. */
const FRESH_MS = 1000

type Facts = Pick<HostFacts, 'disk' | 'checks'>

const CAVEATS = {
  snapshot: '',
  earlier: 'may include earlier changes, or miss deletions',
  commit: 'by file times and the commit of that time, so deletions are uncertain',
  times: 'by file times, so deletions are not seen',
}

function factsOf({ files, against, hasUnseenFolders }: Changes): DiskFacts | undefined {
  if (against === 'log') return undefined
  const caveats = [CAVEATS[against], hasUnseenFolders && 'other repositories and folders are not seen']
  return { files, caveat: caveats.filter(Boolean).join('; ') }
}

/** What has changed on disk in a range, and since each last check. Nothing, if the disk does not tell in time. */
async function diskFactsOf(disk: Disk, main: Timeline, since: Since): Promise<Facts> {
  async function seenWith(look: DiskLook | undefined) {
    const inRun = await changesOf(look, main, 'run')
    const work = await checkedWorkOf(look, main, inRun)
    return { disk: factsOf(since === 'run' ? inRun : await changesOf(look, main, since)), checks: work?.checks }
  }
  const late = Promise.withResolvers<object>()
  const timer = setTimeout(() => late.resolve({}), PATIENCE_MS)
  return Promise.race([lookAt(disk, main).then(seenWith), late.promise]).finally(() => clearTimeout(timer))
}

export type LookAhead = (main: Timeline) => Promise<Facts>

const stageOf = ({ outcomes, turns }: Timeline) => `${outcomes.length} ${turns.length} ${turns.at(-1)?.outcome}`

/** Git takes about as long as DSH does to open an agent, so it is asked meanwhile. Its answer serves one briefing. */
export function lookAheadAt(disk: Disk, timeline: Timeline, subject: Subject | undefined): LookAhead {
  const since = subject && subject.kind !== 'request' ? subject : 'run'
  const facts = diskFactsOf(disk, timeline, since)
  // The question may end before anybody waits for them.
  facts.catch(() => {})
  const ahead = new Map([[timeline, { facts, stage: stageOf(timeline) }]])
  setTimeout(() => ahead.clear(), FRESH_MS)
  return (main) => {
    const early = ahead.get(main)
    ahead.clear()
    return early?.stage === stageOf(main) ? early.facts : diskFactsOf(disk, main, since)
  }
}
