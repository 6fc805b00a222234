import { clipMiddle, renderStep, type Step, type Timeline } from '@side-assistant/progress'

/**
 * The last `count` steps as blocks, oldest first, with what the user said between them.
 * The newest step gets three shares of the budget, since most questions are about it.
 */
export function describeLatestSteps(main: Timeline, count: number, maxChars: number): string {
  const first = main.steps.length - count + 1
  const start = main.inputs.findLastIndex((input) => input.step < first) + 1
  const said = main.inputs
    .slice(start)
    .filter((input) => input.human)
    .slice(-4)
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
  ]
  // Shortest first, so that what a short part leaves over goes to the long ones.
  const sized = parts.map((part) => ({ ...part, text: part.render(maxChars) }))
  let room = maxChars - 2 * parts.length
  let shares = parts.reduce((sum, part) => sum + part.shares, 0)
  for (const part of sized.toSorted((a, b) => a.text.length / a.shares - b.text.length / b.shares)) {
    const share = Math.floor((room * part.shares) / shares)
    if (part.text.length > share) part.text = part.render(share)
    room -= part.text.length
    shares -= part.shares
  }
  return sized
    .sort((a, b) => a.position - b.position)
    .map((part) => part.text)
    .join('\n\n')
}
