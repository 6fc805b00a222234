import { type Call, type Input, isUsers, type Timeline } from '@side-assistant/progress'
import type { StepRange } from './range.ts'

/** Something that the user said or chose. */
export type Instruction = { step: number; text: string } & (
  | { kind: 'message' | 'scheduled'; source: Input }
  | { kind: 'answer'; source: Call }
)

function sentAs(source: Input): Instruction {
  const kind = source.source === 'schedule' ? 'scheduled' : 'message'
  return { step: source.step, text: source.userWords ?? source.text, kind, source }
}

/** All that the user said, in order. A message stands ahead of the first step that saw it, and an answer after its call. */
export function instructionsOf(
  { inputs, steps }: Timeline,
  { from, to }: StepRange = { from: 1, to: Number.POSITIVE_INFINITY },
): Instruction[] {
  const said = inputs.filter((input) => isUsers(input) && input.step >= from && input.step <= to).map(sentAs)
  for (const { number: step, calls } of steps.slice(from - 1, to)) {
    for (const source of calls)
      if (source.userWords) said.push({ step, text: source.userWords, kind: 'answer', source })
  }
  return said.sort((a, b) => a.step - b.step)
}
