import type { Disk } from '@side-assistant/assistant'
import * as v from 'valibot'
import { createDisk } from '../disk/disk.ts'
import { mainSessionOf } from './lineage.ts'
import type { Context } from './types.ts'

const HarmlessCall = v.object({
  name: v.picklist(['read', 'read_image', 'grep', 'glob', 'todo_write', 'skill', 'web_search', 'web_fetch']),
})

/** Has a snapshot taken when a turn starts, and after a step that may have written. Subagents' sessions count too. */
export function watchDisk(ctx: Context): Disk {
  const disk = createDisk()
  const writing = new WeakSet<object>()
  // In a large workspace the first step can overtake its turn's snapshot, and this one then stands in.
  ctx.on('session/created', ({ header }) => {
    if (header.cwd && header.origin !== 'subagent') disk.historyOf(header.cwd).noteTurn(Date.now())
  })
  ctx.on('session/event', (session, { type, time, data }) => {
    if (type !== 'turn/start' && type !== 'tool/call' && type !== 'step/end') return
    const { header } = session
    if (!header.cwd || mainSessionOf(header) !== undefined) return
    const history = disk.historyOf(header.cwd)
    if (type === 'turn/start') history.noteTurn(time)
    else if (type === 'step/end') history.noteStepEnd(time, writing.delete(session))
    else if (!v.is(HarmlessCall, data)) {
      writing.add(session)
      history.noteCall(time)
    }
  })
  return disk
}
