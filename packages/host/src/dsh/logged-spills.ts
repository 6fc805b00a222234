import { stat } from 'node:fs/promises'
import * as v from 'valibot'
import { readLog } from './read-log.ts'
import type { Context } from './types.ts'

const ShellCall = v.object({ callId: v.string(), name: v.picklist(['bash', 'pwsh']) })
const Result = v.object({ message: v.looseObject({ source: v.object({ callId: v.string() }) }) })

/** In JSON text. */
const NOTICE = /(?<=\[output truncated; full output: )[^\]"]+dsh-subprocess-\d+-\d+-[0-9a-f]{12}-\w+\.log(?=\])/g

/** The spills that a chat's own commands report. One that was not written during the command is merely quoted. */
export async function loggedSpills(ctx: Context, chat: string): Promise<string[]> {
  const startedAt = new Map<string, number>()
  const paths: string[] = []
  for (const { type, time, data } of (await readLog(ctx, chat))?.events ?? []) {
    if (type === 'tool/call' && v.is(ShellCall, data)) startedAt.set(data.callId, time)
    const start = type === 'tool/result' && v.is(Result, data) && startedAt.get(data.message.source.callId)
    if (!start) continue
    for (const [escaped] of JSON.stringify(data).matchAll(NOTICE)) {
      const path = escaped.replaceAll('\\\\', '\\')
      const writtenAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? 0
      if (writtenAt >= start && writtenAt <= time + 1) paths.push(path)
    }
  }
  return paths
}
