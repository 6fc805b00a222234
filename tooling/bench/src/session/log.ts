import { randomUUID } from 'node:crypto'
import type { ScriptStep, ScriptTurn } from './generate.ts'

export interface LoggedEvent {
  type: string
  data?: unknown
}

const CHUNK = /.{1,16}/gsu
const MODEL = { kind: 'model', provider: 'deepseek-official', model: 'deepseek-v4-flash' }
const USAGE = { inputTokens: 800, outputTokens: 200, cacheReadTokens: 8000 }
const BEFORE_FIRST_TURN = ['permission/preset', 'sandbox/mode', 'approval/policy']
const BEFORE_FIRST_REPLY = ['request/header', 'request/context']

/**
 * The events of a format 0 log, as JSONL with a string for each turn.
 * What only DSH can say, such as its system prompt, is copied from `real`, the events of a short real session.
 */
export function writeLog(turns: ScriptTurn[], real: LoggedEvent[] = []): string[] {
  const log = new Log()
  const copy = (types: string[]) => {
    for (const { type, data } of real) if (types.includes(type)) log.add(type, data)
  }
  copy(BEFORE_FIRST_TURN)
  return turns.map(({ prompt, steps }, turnIndex) => {
    const turn = turnIndex + 1
    log.add('turn/start', { turn })
    for (const [index, step] of steps.entries()) {
      const at = { turn, step: index + 1 }
      log.add('step/start', at)
      if (index === 0) {
        const content = [{ type: 'text', text: prompt.join(' ') }]
        const seq = log.show('user/message', { content, source: { kind: 'user' }, role: 'user', id: randomUUID() })
        if (turn === 1) {
          log.add('session/title', { title: 'Generated session', messageSeqs: [seq], source: { kind: 'fallback' } })
          copy(BEFORE_FIRST_REPLY)
        }
      }
      writeStep(log, at, step)
      log.add('step/end', at)
    }
    log.add('turn/end', { turn, reason: { kind: 'completed' } })
    return log.take()
  })
}

function writeStep(log: Log, at: { turn: number; step: number }, step: ScriptStep): void {
  const calls = step.calls.map(({ command, result }) => ({
    id: `call_${randomUUID()}`,
    json: JSON.stringify({ command: command.join('\n'), description: 'Look at the project' }),
    output: result.join('\n'),
  }))
  const content = [
    { type: 'reasoning', text: step.reasoning.join(' ') },
    { type: 'text', text: step.answer.join(' ') },
    ...calls.map(({ id, json }) => ({ type: 'tool-call', id, name: 'bash', arguments: json })),
  ]
  const first = log.seq
  const chunk = (chunk: object) => log.add('assistant/chunk', { ...at, chunk })
  for (const [index, block] of content.entries()) {
    chunk({ type: 'block-start', index, blockType: block.type })
    if ('text' in block) log.pack(block.type, { ...at, index }, 'texts', block.text)
    else log.pack(block.type, { ...at, index, id: block.id, name: block.name }, 'args', block.arguments)
  }
  for (const [index, block] of content.entries()) chunk({ type: 'block-end', index, block })
  chunk({ type: 'usage', usage: USAGE })
  chunk({ type: 'finish', reason: { kind: calls.length > 0 ? 'tool-calls' : 'stop' } })
  const message = { role: 'assistant', content, source: MODEL, id: randomUUID() }
  const chunks = Array.from({ length: log.seq - first }, (_, index) => first + index)
  log.show('assistant/message', { ...at, message, usage: USAGE }, chunks)

  for (const { id: callId, json, output } of calls) {
    const seq = log.add('tool/call', { ...at, callId, name: 'bash', arguments: json })
    const result = {
      type: 'tool-result',
      toolCallId: callId,
      content: [{ type: 'text', text: output }],
      isError: false,
    }
    const message = { source: { kind: 'tool', callId }, content: [result], role: 'user', id: randomUUID() }
    log.show('tool/result', { ...at, message }, [seq])
  }
}

/** Numbers and times the events, a millisecond apart from an hour ago. */
class Log {
  seq = 0
  #rows: string[] = []
  readonly #start = Date.now() - 3_600_000

  add(type: string, data: unknown, more?: object): number {
    this.#rows.push(JSON.stringify({ type, seq: this.seq, time: this.#start + this.seq, data, ...more }))
    return this.seq++
  }

  /** An event that the model sees. */
  show(type: string, data: object, sourceEventSeqs?: number[]): number {
    return this.add(type, data, { sourceEventSeqs, surfaceOp: 'append' })
  }

  /** One row for all the chunks of a block. */
  pack(block: string, fields: object, key: string, text: string): void {
    const pieces = text.match(CHUNK) ?? []
    const data = { ...fields, dt: pieces.slice(1).map(() => 1), [key]: pieces }
    this.#rows.push(JSON.stringify({ type: `${block}-chunks`, seq0: this.seq, time0: this.#start + this.seq, data }))
    this.seq += pieces.length
  }

  take(): string {
    return `${this.#rows.splice(0).join('\n')}\n`
  }
}
