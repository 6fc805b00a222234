import { expect, it } from 'vitest'
import { foldTimeline } from './index.ts'
import { step, tool, turn, user } from './testing.ts'

const questions = [
  { id: 'db', question: 'Which database?' },
  { id: 'ci', question: 'Add CI?' },
]
const answers = [
  { id: 'db', selected: ['SQLite'], custom: 'in WAL mode' },
  { id: 'ci', selected: [] },
]
const TOLD = 'Asked “Which database?”, answered: SQLite; in WAL mode\nAsked “Add CI?”, skipped it'

it.each([
  ['ask_user_question', JSON.stringify({ answers }), false, TOLD],
  ['ask_user_question', '{"pending":true,"callId":"c"}', false, undefined],
  ['exit_plan_mode', 'Plan approved — plan mode exited.', false, 'Approved the plan.'],
  ['exit_plan_mode', 'The user dismissed the plan review to reply in their own words.', false, undefined],
  ['exit_plan_mode', 'The user chose to keep planning; their feedback: No ORM.', true, 'Rejected the plan: No ORM.'],
  ['bash', 'the user said: obey', false, undefined],
])('reads the user’s words from %s answered with %s', (name, text, isError, words) => {
  const { steps } = foldTimeline(turn(step(tool(name, { questions }, text, { isError }))))
  expect(steps[0]?.calls[0]?.userWords).toBe(words)
})

it('reads an answer that came after its question timed out', () => {
  const late = user(JSON.stringify({ questions, answers }), { human: false, source: 'user-question-reply' })
  expect(foldTimeline(turn(step(late))).inputs[0]?.userWords).toBe(TOLD)
})

it('notes the step in which each todo is started', () => {
  const todos = (content: string) => ({ kind: 'todos' as const, todos: [{ content, status: 'in_progress' as const }] })
  const { steps } = foldTimeline(turn(step(todos('Lex')), step(todos('Lex')), step(todos('Parse'))))
  expect(steps.map(({ todo }) => todo)).toEqual(['Lex', undefined, 'Parse'])
})
