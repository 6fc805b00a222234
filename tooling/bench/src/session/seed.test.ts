import { startDsh, startModel } from '@side-assistant/harness'
import { expect, test } from 'vitest'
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
