import { objectsIn, parseArguments, textIn } from './arguments.ts'
import { oneLine } from './text.ts'
import type { Arguments, Call } from './timeline.ts'

const QUESTION_CHARS = 200
const MEANING_CHARS = 120
/** DSH's words for a plan that is sent back, and those of the agents whose logs it imports. */
const REASON = /(?:their feedback|the user said):\s*/i
const LEAD_CHARS = 400

/** A label may be no more than "Option B". */
function describeChoice(label: string, options: unknown): string {
  const meaning = textIn(objectsIn(options).find((option) => option.label === label)?.description)
  return meaning ? `${label} (${oneLine(meaning, MEANING_CHARS)})` : label
}

/** A line for each question, with what was picked or typed. */
function describeAnswers(questions: unknown, answers: unknown): string | undefined {
  const asked = objectsIn(questions)
  const lines = objectsIn(answers).map(({ id, selected, custom }) => {
    const { question, options } = asked.find((it) => it.id === id) ?? {}
    const labels = Array.isArray(selected) ? selected.map(textIn) : []
    const picked = [...labels.map((label) => describeChoice(label, options)), textIn(custom)].filter(Boolean)
    return `Asked “${oneLine(textIn(question), QUESTION_CHARS)}”, ${picked.length > 0 ? `answered: ${picked.join('; ')}` : 'skipped it'}`
  })
  return lines.join('\n') || undefined
}

/** What the user said by answering or rejecting a call. */
export function userWordsIn({ name, kind, state, args }: Call, result: string): string | undefined {
  if (state === 'rejected') {
    const lead = REASON.exec(result.slice(0, LEAD_CHARS))
    return lead
      ? `Rejected ${name === 'exit_plan_mode' ? 'the plan' : name}: ${result.slice(lead.index + lead[0].length)}`
      : undefined
  }
  if (kind !== 'question' || state !== 'passed') return undefined
  if (name === 'exit_plan_mode')
    return /\bapproved\b/i.test(result.slice(0, LEAD_CHARS)) ? 'Approved the plan.' : undefined
  const reply: Arguments | undefined = parseArguments(result)
  return reply ? describeAnswers(args?.questions, reply.answers) : `Answered: ${result}`
}

/** An answer that comes after its question has timed out is a message, which repeats the questions. */
export function lateAnswersIn(message: string): string {
  const reply = parseArguments(message)
  return describeAnswers(reply?.questions, reply?.answers) ?? message
}
