import type { Event, Header, Message } from './rc8.ts'

interface Chunk {
  type: string
  index?: number
  text?: string
  reason?: { kind: string }
}

interface Attempt {
  attemptId: string
  position: { turn: number; step: number }
  stream: object[]
  last: Event
}

export type Output = { event: Event } | { frame: object }

const RENAMED: Record<string, string> = {
  'tool/code-dispatch-start': 'tool/ptc-dispatch-start',
  'tool/code-dispatch': 'tool/ptc-dispatch',
}

export const laterHeader = (header: Header): Header => ({ ...header, version: 4 })

export function laterMessage(message: Message): Message {
  const { kind, plugin, ...rest } = message.source
  if (kind !== 'plugin') return message
  const isContext = plugin === '@deepseek-ai/dsh-system-prompt'
  return { ...message, source: { ...rest, kind: isContext ? 'runtime-context' : `plugin:${plugin}` } }
}

export function checkMessage({ source }: Message): void {
  if (source.kind === 'plugin') throw new Error('format v4 message requires a producer-owned source kind')
}

function laterData({ type, data }: Event): object {
  if (type === 'user/message') return laterMessage(data as Message)
  if (type !== 'tool/result') return data
  const { message } = data as { message: Message }
  const { type: _type, ...outcome } = message.content[0] ?? {}
  return { ...data, message: { ...message, role: 'tool', ...outcome } }
}

function laterEvent(event: Event): Event {
  const { surfaceOp: op } = event
  const replacement = typeof op === 'object' && { surfaceOp: { op: op.op, startSeq: op.start, endSeq: op.end } }
  return { ...event, type: RENAMED[event.type] ?? event.type, data: laterData(event), ...(replacement as object) }
}

const compact = (chunk: Chunk, time: number) =>
  chunk.type === 'text-delta' || chunk.type === 'reasoning-delta'
    ? { type: chunk.type.replace('delta', 'chunks'), time0: time, index: chunk.index, dt: [], texts: [chunk.text] }
    : { type: 'chunk', time, chunk }

/** Turns one session's format 0 events, in order, into format 4 events and stream frames. Chunks leave gaps in `seq`. */
export function createTranscoder(session: string): (event: Event) => Output[] {
  let attempts = 0
  let revision = 0
  let open: Attempt | undefined
  const frame = ({ attemptId }: Attempt, fields: object) => ({ frame: { attemptId, revision: ++revision, ...fields } })

  function commit(attempt: Attempt, event: Event): Output[] {
    open = undefined
    const outcome = { kind: 'committed', eventType: event.type, seq: event.seq }
    return [
      { event: { ...event, data: { ...event.data, stream: attempt.stream } } },
      frame(attempt, { type: 'end', index: attempt.stream.length, outcome }),
    ]
  }
  const fail = (attempt: Attempt) =>
    commit(attempt, { ...attempt.last, type: 'assistant/attempt', data: attempt.position })

  function stream(event: Event): Output[] {
    const { chunk, ...position } = event.data as Attempt['position'] & { chunk: Chunk }
    const attempt = open ?? { attemptId: `${session}:${++attempts}`, position, stream: [], last: event }
    const start = open ? [] : [frame(attempt, { type: 'start', ...position })]
    open = attempt
    attempt.last = event
    const index = attempt.stream.push(compact(chunk, event.time)) - 1
    const next = frame(attempt, { type: 'chunk', index, time: event.time, chunk })
    return [...start, next, ...(chunk.reason?.kind === 'error' ? fail(attempt) : [])]
  }

  return (event) => {
    if (event.type === 'assistant/chunk') return stream(event)
    if (open && event.type === 'assistant/message') return commit(open, laterEvent(event))
    return [...(open && event.type === 'step/end' ? fail(open) : []), { event: laterEvent(event) }]
  }
}

export const laterLog = (session: string, events: readonly Event[]): readonly Event[] =>
  Object.freeze(events.flatMap(createTranscoder(session)).flatMap((output) => ('event' in output ? output.event : [])))
