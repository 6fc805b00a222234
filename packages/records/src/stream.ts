import * as v from 'valibot'
import type { RecordOf, SessionRecord } from './record.ts'
import { read, Typed } from './shape.ts'

const Delta = v.object({ text: v.string() })
const Finish = v.object({ reason: v.object({ kind: v.string() }) })
const TextRun = v.object({ texts: v.array(v.string()) })
const ArgumentRun = v.object({ args: v.array(v.string()) })
const EndFrame = v.object({ outcome: v.object({ kind: v.string() }) })
export const ChunkHolder = v.object({ chunk: v.unknown() })
export const Stream = v.array(v.unknown())
const ActiveAttempt = v.nullish(v.object({ nextIndex: v.pipe(v.number(), v.integer(), v.minValue(0)), stream: Stream }))

const delta = (channel: RecordOf<'delta'>['channel'], text: string): SessionRecord[] =>
  text ? [{ kind: 'delta', channel, text }] : []

export function decodeChunk(chunk: unknown): SessionRecord[] {
  const { type } = read(Typed, chunk, 'chunk')
  switch (type) {
    case 'text-delta':
      return delta('text', read(Delta, chunk, type).text)
    case 'reasoning-delta':
      return delta('reasoning', read(Delta, chunk, type).text)
    case 'finish': {
      const { kind } = read(Finish, chunk, 'finish chunk').reason
      return kind === 'error' || kind === 'aborted' ? [{ kind: 'attempt-failed' }] : []
    }
    default:
      return []
  }
}

/** Decodes the first `limit` chunks of a compact stream, where a run stands for one chunk per fragment. */
export function decodeStream(stream: unknown[], limit = Number.POSITIVE_INFINITY): SessionRecord[] {
  const records: SessionRecord[] = []
  let left = limit
  for (const entry of stream) {
    if (left <= 0) break
    const { type } = read(Typed, entry, 'stream record')
    if (type === 'text-chunks' || type === 'reasoning-chunks') {
      const { texts } = read(TextRun, entry, type)
      records.push(...delta(type === 'text-chunks' ? 'text' : 'reasoning', texts.slice(0, left).join('')))
      left -= texts.length
    } else if (type === 'tool-call-chunks') {
      left -= read(ArgumentRun, entry, type).args.length
    } else if (type === 'chunk') {
      records.push(...decodeChunk(read(ChunkHolder, entry, 'stream record').chunk))
      left -= 1
    }
  }
  return records
}

/** Decodes one `agent/assistant-stream` frame. An unknown type gives no records; a malformed frame throws. */
export function decodeFrame(frame: unknown): SessionRecord[] {
  switch (read(Typed, frame, 'frame').type) {
    case 'start':
      return [{ kind: 'attempt-reset' }]
    case 'chunk':
      return decodeChunk(read(ChunkHolder, frame, 'chunk frame').chunk)
    case 'end':
      return read(EndFrame, frame, 'end frame').outcome.kind === 'abandoned' ? [{ kind: 'attempt-reset' }] : []
    default:
      return []
  }
}

/** Decodes a follower's `activeAttempt` up to its `nextIndex`, where the live frames take over. */
export function decodeAttempt(activeAttempt: unknown): SessionRecord[] {
  const attempt = read(ActiveAttempt, activeAttempt, 'active attempt')
  return attempt ? [{ kind: 'attempt-reset' }, ...decodeStream(attempt.stream, attempt.nextIndex)] : []
}
