import { startDsh, startModel } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { development } from '../facts/development.ts'
import { heldOut } from '../facts/held-out.ts'
import { occurrences, plantFacts } from '../facts/plant.ts'
import { secondDevelopment } from '../facts/second-development.ts'
import { generateTurns } from './generate.ts'
import { seedSession } from './seed.ts'

test('DSH forks and continues a seeded session', { timeout: 60_000 }, async () => {
  await using model = await startModel()
  await using dsh = await startDsh({ model })
  const turns = generateTurns(10, 1)
  const session = await seedSession(dsh, turns)
  expect(await dsh.rpc('session.fork', { sessionId: session.id })).toHaveProperty('sessionId')
  await session.run('Go on.')
  const request = model.requests(session.id).at(-1)
  const step = turns[0]?.steps[0]
  expect(request?.text).toContain(step?.calls[0]?.result.join('\n'))
  expect(request?.messages.map((message) => message.reasoning_content)).toContain(step?.reasoning.join(' '))
  // As in a session that really ran, earlier steps have been uploaded already.
  expect(JSON.stringify(request?.sessionLog ?? [])).not.toContain('tool/result')
  expect((await session.events()).filter(({ type }) => type === 'step/end')).toHaveLength(11)
})

test.each([development, secondDevelopment, heldOut])('the value of each fact occurs once in its session', (set) => {
  for (const seed of set.seeds) {
    const { turns, questions } = plantFacts(set, 200, seed)
    const text = JSON.stringify(turns)
    expect(questions.filter(({ value }) => occurrences(value, text) !== 1)).toEqual([])
  }
})
