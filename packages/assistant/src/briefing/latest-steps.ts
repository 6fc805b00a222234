import { clipMiddle, type Input, renderStep, type Step, shareBudget, type Timeline } from '@side-assistant/progress'

/** With more than this among the latest steps, the digest tells the rest. */
export const LATEST_MESSAGES = 6

/** What the user did not type into the composer, but is theirs all the same. */
const SPEAKERS: Record<string, string> = { schedule: 'Scheduled prompt', 'user-question-reply': 'User’s answer' }

function describeMessage({ human, source, text, files }: Input, room: number): string {
  const lead = `${human ? 'User' : SPEAKERS[source]}: `
  const said = files ? `${text} [uploaded: ${files.join(', ')}]` : text
  return lead + clipMiddle(said, Math.max(room - lead.length, 1))
}

export function messagesSince(main: Timeline, step: number): Input[] {
  const start = main.inputs.findLastIndex((input) => input.step < step) + 1
  return main.inputs.slice(start).filter(({ human, source }) => human || Object.hasOwn(SPEAKERS, source))
}

/**
 * The last `count` steps as blocks, oldest first, with what the user said between them.
 * The newest step gets three shares of the budget, since most questions are about it.
 */
export function describeLatestSteps(main: Timeline, count: number, maxChars: number): string {
  const first = main.steps.length - count + 1
  const said = messagesSince(main, first).slice(-LATEST_MESSAGES)
  const parts = [
    ...said.map((input) => ({
      position: input.step - 0.5,
      shares: 1.5,
      render: (room: number) => describeMessage(input, room),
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
