import type { DiskFacts, HostFacts } from '@side-assistant/briefing'
import type { Timeline } from '@side-assistant/progress'
import type { Changes, Since } from '@side-assistant/protocol'
import { changesOf, lookAt } from '../changes/changes.ts'
import { checkedWorkOf } from '../changes/evidence.ts'
import type { Disk, DiskLook } from '../disk.ts'

/** A question does not wait longer for a slow disk. */
const PATIENCE_MS = 3000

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
export async function diskFactsOf(
  disk: Disk,
  main: Timeline,
  since: Since,
): Promise<Pick<HostFacts, 'disk' | 'checks'>> {
  async function seenWith(look: DiskLook | undefined) {
    const inRun = await changesOf(look, main, 'run')
    const work = await checkedWorkOf(look, main, inRun)
    return { disk: factsOf(since === 'run' ? inRun : await changesOf(look, main, since)), checks: work?.checks }
  }
  const late = Promise.withResolvers<object>()
  const timer = setTimeout(() => late.resolve({}), PATIENCE_MS)
  return Promise.race([lookAt(disk, main).then(seenWith), late.promise]).finally(() => clearTimeout(timer))
}
