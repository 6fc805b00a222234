import { clipMiddle, type Input, renderStep, type Step, shareBudget, type Timeline } from '@side-assistant/progress'

/** With more than this among the latest steps, the digest tells the rest. */
export const LATEST_MESSAGES = 6

export function messagesSince(main: Timeline, step: number): Input[] {
  const start = main.inputs.findLastIndex((input) => input.step < step) + 1
  return main.inputs.slice(start).filter((input) => input.human)
}

/**
 * The last `count` steps as blocks, oldest first, with what the user said between them.
 * The newest step gets three shares of the budget, since most questions are about it.
 */
export function describeLatestSteps(main: Timeline, count: number, maxChars: number): string {
  const first = main.steps.length - count + 1
  const said = messagesSince(main, first).slice(-LATEST_MESSAGES)
  const parts = [
    ...said.map(({ step, text }) => ({
      position: step - 0.5,
      shares: 1.5,
      render: (room: number) => `User: ${clipMiddle(text, Math.max(room - 6, 1))}`,
    })),
    ...main.steps.slice(first - 1).map((step: Step) => ({
      position: step.number,
      shares: step.number === main.steps.length ? 3 : 1,
      render: (room: number) => renderStep(step, { maxChars: room }),
    })),
  ].sort((a, b) => a.position - b.position)
  const claims = parts.map((part) => part.render(maxChars).length)
  const weights = parts.map((part) => part.shares)
  const rooms = shareBudget(claims, maxChars - 2 * parts.length, weights)
  return parts.map((part, index) => part.render(rooms[index] ?? 0)).join('\n\n')
}
