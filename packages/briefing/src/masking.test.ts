import { call, reply, running, step, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { brief, section } from './index.ts'
import { bash, runOf, sectionOf } from './testing.ts'

const NAMED = 'BILLING_TOKEN=h0rse-battery'
const MASKED = /BILLING_TOKEN=\*{13}/

test('a section masks its text', () => {
  expect(section('recalled', NAMED)).toMatch(MASKED)
})

test('a transcript and a waiting call are masked', () => {
  const run = runOf(turn(step(reply(`It is ${NAMED} now.`))), running(call('c1', 'exit_plan_mode', { plan: NAMED })))
  const briefing = brief(run, { question: '', history: 'transcript' })
  for (const tag of ['history', 'pending']) expect(sectionOf(briefing, tag)).toMatch(MASKED)
  expect(briefing).not.toContain('h0rse')
})

test('output is masked before the lines that give a credential away are left out', () => {
  const output = Array.from({ length: 200 }, (_, at) => `- name: DB${at}_PASSWORD\n  value: "opensesame${at}"`).join(
    '\n',
  )
  const run = runOf(turn(step(bash('cat pod.yaml', output))))
  for (let maxChars = 1500; maxChars < 1700; maxChars += 10) {
    const briefing = brief(run, { question: '', maxChars })
    expect(briefing).toContain('value: "*')
    expect(briefing).not.toContain('opensesame')
  }
})
