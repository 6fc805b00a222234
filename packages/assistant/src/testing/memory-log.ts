import { decodeEvent, type SessionRecord } from '@side-assistant/records'
import { type Message, SOURCE } from '../host.ts'

interface StepScript {
  reasoning?: string
  text?: string
  calls?: { name: string; input: object; output?: string }[]
}

/** A session's log in memory, written as DSH would write it. */
export class MemoryLog {
  readonly records: SessionRecord[] = []
  readonly followers = new Set<(record: SessionRecord) => void>()
  /** The time of the next event. */
  now = () => this.records.length
  #position = { turn: 0, step: 0 }

  /** DSH ends a turn that it finds open in a stored log, and fails the calls that had no result. */
  static reopen(records: SessionRecord[]): MemoryLog {
    const log = new MemoryLog()
    for (const record of records) log.records.push(record)
    if (records.findLast(({ kind }) => kind === 'turn-start' || kind === 'turn-end')?.kind !== 'turn-start') return log
    const last = records.at(-1)
    if (last?.kind === 'call') log.#result(last.id, 'The call was interrupted.', true)
    log.endTurn({ kind: 'interrupted' })
    return log
  }

  /** As on DSH 0.2, the text that is being streamed is not on disk. */
  saved(): SessionRecord[] {
    return this.records.slice(0, this.records.findLastIndex(({ kind }) => kind !== 'delta') + 1)
  }

  append(type: string, data: object = {}): void {
    this.push({ type, seq: this.records.length, time: this.now(), data: { ...this.#position, ...data } })
  }

  push(event: object): void {
    for (const record of decodeEvent(event)) {
      this.records.push(record)
      for (const follower of this.followers) follower(record)
    }
  }

  startTurn(): void {
    this.#position = { turn: this.#position.turn + 1, step: 0 }
    this.append('turn/start')
  }

  startStep(): void {
    this.#position.step++
    this.append('step/start')
  }

  say({ id = `message-${this.records.length}`, human = true, parts = [], images = [] }: Partial<Message>): void {
    const content = [
      ...images.map((attachment) => ({ type: 'image', attachment })),
      ...parts.map((text) => ({ type: 'text', text })),
    ]
    const source = human ? { kind: 'user' } : { kind: 'plugin', plugin: SOURCE }
    this.append('user/message', { id, role: 'user', content, source })
  }

  think(text: string): void {
    this.append('assistant/chunk', { chunk: { type: 'reasoning-delta', index: 0, text } })
  }

  stream(text: string): void {
    this.append('assistant/chunk', { chunk: { type: 'text-delta', index: 1, text } })
  }

  reply({ reasoning = '', text = '' }: StepScript): void {
    const content = [
      { type: 'reasoning', text: reasoning },
      { type: 'text', text },
    ]
    const usage = { inputTokens: 10, cacheReadTokens: 90, outputTokens: 5 }
    this.append('assistant/message', { message: { role: 'assistant', content }, usage })
  }

  /** Gives the function that logs its result. */
  call(name: string, input: object): (output: string, isError?: boolean) => void {
    const callId = `call-${this.records.length}`
    this.append('tool/call', { callId, name, arguments: JSON.stringify(input) })
    return (text, isError) => this.#result(callId, text, isError)
  }

  #result(callId: string, text: string, isError?: boolean): void {
    const result = { type: 'tool-result', toolCallId: callId, content: [{ type: 'text', text }], isError }
    this.append('tool/result', { message: { role: 'user', source: { kind: 'tool', callId }, content: [result] } })
  }

  finishStep(step: StepScript): void {
    this.reply(step)
    for (const { name, input, output = '' } of step.calls ?? []) this.call(name, input)(output)
    this.append('step/end')
  }

  endTurn(reason: object = { kind: 'completed' }): void {
    this.append('turn/end', { reason })
  }

  /** A turn with the given steps, left open. */
  work(prompt: string, ...steps: StepScript[]): this {
    this.startTurn()
    steps.forEach((step, index) => {
      this.startStep()
      if (index === 0) this.say({ parts: [prompt] })
      this.finishStep(step)
    })
    return this
  }
}
