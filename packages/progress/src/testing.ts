import type { RecordOf, SessionRecord } from '@side-assistant/records'

// Builders of records for this workspace's tests. They are not published.

type Records = SessionRecord | Records[]

export const flat = (...records: Records[]): SessionRecord[] =>
  records.flatMap((record) => (Array.isArray(record) ? flat(...record) : record))

export const user = (text: string, fields: Partial<RecordOf<'input'>> = {}): SessionRecord => ({
  kind: 'input',
  human: true,
  source: 'user',
  text,
  parts: [text],
  images: [],
  ...fields,
})

export const delta = (text: string, channel: 'text' | 'reasoning' = 'text'): SessionRecord => ({
  kind: 'delta',
  channel,
  text,
})

export const reply = (text: string, reasoning = ''): SessionRecord => ({
  kind: 'reply',
  text,
  reasoning,
  interrupted: false,
})

export const call = (id: string, name: string, args: object = {}): SessionRecord => ({
  kind: 'call',
  id,
  name,
  arguments: JSON.stringify(args),
})

export const result = (callId: string, text: string, fields: Partial<RecordOf<'result'>> = {}): SessionRecord => ({
  kind: 'result',
  callId,
  text,
  isError: false,
  ...fields,
})

export const tool = (name: string, args: object, text: string, fields?: Partial<RecordOf<'result'>>) => [
  call('c', name, args),
  result('c', text, fields),
]

export const running = (...records: Records[]) => flat({ kind: 'turn-start' }, { kind: 'step-start' }, records)

export const step = (...records: Records[]) => flat({ kind: 'step-start' }, records, { kind: 'step-end' })

export const turn = (...records: Records[]) =>
  flat({ kind: 'turn-start' }, records, { kind: 'turn-end', outcome: 'completed' })
