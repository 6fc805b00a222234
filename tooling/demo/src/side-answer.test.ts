import { expect, test } from 'vitest'
import { sideAnswer } from './index.ts'

const first = `<briefing through="turn 1 step 7">
<outline>
Step 1, user: Fix the lighthouse.
</outline>
<steps>
Step 6: Found the cause.
Step 7 (unfinished): Weighing two fixes
</steps>
<state>
Status: running
Todos: 1 of 4 done
</state>
</briefing>`

const later = `<briefing through="turn 1 step 7">
<steps>
Step 7: Chose the second fix.
</steps>
</briefing>`

test('says that it is a demo, and tells the unfinished step and the state', () => {
  expect(sideAnswer([first, 'What is it doing?'])).toMatch(
    /^\*Demo.*at work.*middle of step 7.*Weighing two fixes.*Found the cause.*1 of 4 done/s,
  )
})

test('updates a step from a later briefing and keeps the state that did not change', () => {
  const answer = sideAnswer([first, 'What is it doing?', later, 'And now?'])
  expect(answer).toMatch(/at work.*Chose the second fix/s)
  expect(answer).not.toContain('Weighing')
})

test('quotes the history that the question names', () => {
  expect(sideAnswer([first, 'Which lighthouse?'])).toContain('Fix the lighthouse.')
})

test('answers a Chinese question in Chinese', () => {
  expect(sideAnswer([first, '它在做什么？'])).toMatch(/^\*演示.*第 7 步.*Weighing two fixes/s)
})

test('admits to knowing nothing without a briefing', () => {
  expect(sideAnswer(['What is it doing?'])).toContain('told nothing')
})

test('a correction is one line about the question before it', () => {
  const briefing = '<briefing>\n<steps>\nStep 4: Done.\n</steps>\n</briefing>'
  expect(sideAnswer([briefing, 'Why tabs?', briefing, 'Turn our discussion into one short instruction.'])).toBe(
    '(Demo) Look at step 4 again, with this in mind: Why tabs?',
  )
})

test('tells a thought in words of its own', () => {
  const briefing = '<briefing>\n<steps>\nStep 1:\n- thought: Cents.\nStep 2: Done.\n</steps>\n</briefing>'
  expect(sideAnswer([briefing, 'Well?'])).toContain('- Step 1: It thought: Cents.')
})
