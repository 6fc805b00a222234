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

  finishStep({ reasoning = '', text = '', calls = [] }: StepScript): void {
    const content = [
      { type: 'reasoning', text: reasoning },
      { type: 'text', text },
    ]
    const usage = { inputTokens: 10, cacheReadTokens: 90, outputTokens: 5 }
    this.append('assistant/message', { message: { role: 'assistant', content }, usage })
    for (const { name, input, output = '' } of calls) {
      const callId = `call-${this.records.length}`
      this.append('tool/call', { callId, name, arguments: JSON.stringify(input) })
      const result = { type: 'tool-result', toolCallId: callId, content: [{ type: 'text', text: output }] }
      this.append('tool/result', { message: { role: 'user', source: { kind: 'tool', callId }, content: [result] } })
    }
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
