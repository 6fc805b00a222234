import { randomUUID } from 'node:crypto'
import type { ModelChoice } from '@side-assistant/protocol'
import type { Carried } from './carried-messages.ts'
import type { SessionEvent } from './types.ts'

interface Step {
  inputs: Carried[]
  reply?: Carried
  results: Carried[]
}

/** A step has at most one reply, and a turn opens with what follows a reply that called no tool, or with a question. */
function turnsOf(messages: Carried[]): Step[][] {
  const steps: Step[] = []
  for (const carried of messages) {
    const { role, source } = carried.message
    const last = steps.at(-1)
    if (source?.callId !== undefined) {
      last?.results.push(carried)
      continue
    }
    const step = last && !last.reply ? last : { inputs: [], results: [] }
    if (step !== last) steps.push(step)
    if (role === 'assistant') step.reply = carried
    else step.inputs.push(carried)
  }
  const turns: Step[][] = []
  for (const step of steps) {
    const turn = turns.at(-1)
    const goesOn = turn?.at(-1)?.results.length && !step.inputs.some(({ message }) => message.source?.kind === 'user')
    if (turn && goesOn) turn.push(step)
    else turns.push([step])
  }
  return turns
}

/** The events of a new log, as DSH's loop would have written them. */
export class Seed {
  readonly events: SessionEvent[] = []
  readonly #version: number

  constructor(version: number) {
    this.#version = version
  }

  add(type: string, data: object, more?: object): number {
    return this.events.push({ type, seq: this.events.length, time: Date.now(), data, ...more }) - 1
  }

  /** An event that the model reads. */
  show(type: string, data: object, more?: object): void {
    this.add(type, data, { surfaceOp: 'append', ...more })
  }

  addTurns(messages: Carried[], model: ModelChoice): void {
    for (const [index, steps] of turnsOf(messages).entries()) {
      const turn = index + 1
      this.add('turn/start', { turn })
      for (const [before, step] of steps.entries()) {
        const at = { turn, step: before + 1 }
        const isFirst = index === 0 && before === 0
        this.add('step/start', at)
        if (isFirst) this.#reserveSystemPrompt(at)
        for (const { message } of step.inputs) this.show('user/message', message)
        if (isFirst) this.#selectModel(model)
        this.#addReply(at, step)
        this.add('step/end', at)
      }
      const last = steps.at(-1)
      const isAnswered = last?.reply && last.results.length === 0
      this.add('turn/end', {
        turn,
        reason: isAnswered ? { kind: 'completed' } : { kind: 'aborted', reason: { kind: 'user' } },
      })
    }
  }

  /** With no effort, so that it has the model's default. rc.8 logs no pick, and goes on as its last request did. */
  #selectModel({ provider, model }: ModelChoice): void {
    if (this.#version >= 4) this.add('model/selection', { provider, model })
    else this.add('request/header', { header: { config: { provider, model } }, reason: 'initial' })
  }

  /** DSH 0.2 reads no log whose first message is another. It gives its own prompt at the next request. */
  #reserveSystemPrompt(at: object): void {
    const message = { id: randomUUID(), role: 'system', content: [], source: { kind: 'system-prompt' } }
    if (this.#version >= 4) this.show('system/message', { ...at, message })
  }

  #addReply(at: object, { reply, results }: Step): void {
    if (!reply) return
    const resultOf = (callId?: string) => results.find(({ message }) => message.source?.callId === callId)
    const { replayState: _, ...plainSource } = reply.message.source ?? {}
    // DSH reads no log with a call that has no result, as a killed host can leave one.
    const content = reply.message.content.filter(({ type, id }) => type !== 'tool-call' || resultOf(id))
    const isWhole = content.length === reply.message.content.length
    const message = isWhole ? reply.message : { ...reply.message, content, source: plainSource }
    this.show('assistant/message', { ...at, message, ...(this.#version >= 4 && { stream: [] }) })
    for (const { type, id, name, arguments: args } of content) {
      const result = type === 'tool-call' && resultOf(id)
      if (!result) continue
      const call = this.add('tool/call', { ...at, callId: id, name, arguments: args })
      this.show('tool/result', { ...at, ...result.presentation, message: result.message }, { sourceEventSeqs: [call] })
    }
  }
}
