import { clipEnd, type Input, oneLine, outcomeOf, type Step, type Timeline } from '@side-assistant/progress'
import type { Stretch } from './options.ts'
import { counted, endingOf, imageNote } from './wording.ts'

export interface Entry {
  step: number
  role: string
  text: string
}

const NAME_CHARS = 60
/** DSH and plugins send long boilerplate, such as all of AGENTS.md, which would push the conversation out. */
const NOTICE_CHARS = 400

function inputEntry(input: Input): Entry {
  const { step, human, source, text } = input
  if (human) return { step, role: 'user', text: imageNote(input) + text }
  return { step, role: `notice from ${oneLine(source, NAME_CHARS)}`, text: clipEnd(text, NOTICE_CHARS) }
}

function stepEntries(step: Step, { turns }: Timeline): Entry[] {
  const entries: Entry[] = []
  const add = (role: string, text: string) => entries.push({ step: step.number, role, text })
  const thought = step.reasoning && `[${counted(step.reasoning.length, 'character')} of reasoning omitted]`
  const said = [thought, step.text].filter(Boolean).join('\n')
  const state = !step.done ? ' (unfinished)' : step.interrupted ? ' (cut short)' : ''
  if (said || step.calls.length === 0) add(`assistant${state}`, said || '[no reply]')
  for (const call of step.calls) {
    const name = oneLine(call.name, NAME_CHARS)
    add(`call to ${name}${call.result ? '' : ' (running)'}`, call.arguments)
    if (call.result) add(`result of ${name} (${outcomeOf(call)})`, call.result.text)
  }
  const turn = turns[step.turn - 1]
  if (turn?.outcome && turn.outcome !== 'completed' && turn.steps.at(-1) === step) add('turn ended', endingOf(turn))
  return entries
}

/** Newest first and lazy, so that a short transcript of a long session builds only what it shows. */
export function* entriesOf(timeline: Timeline, { steps, inputs }: Stretch): Generator<Entry> {
  let next = inputs.length - 1
  function* inputsAfter(stepNumber: number) {
    for (let input = inputs[next]; input && input.step > stepNumber; input = inputs[--next]) yield inputEntry(input)
  }
  for (const step of steps.toReversed()) {
    yield* inputsAfter(step.number)
    yield* stepEntries(step, timeline).reverse()
  }
  yield* inputsAfter(0)
}
