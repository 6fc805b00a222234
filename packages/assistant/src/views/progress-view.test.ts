import { STRIP } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test('thoughts and tool rows have budgets of their own', async () => {
  const scene = await openScene()
  const calls = Array.from({ length: 40 }, (_, index) => ({ name: 'read', input: { file_path: `${index}.ts` } }))
  scene.main.work('Go on.', ...Array.from({ length: 8 }, () => ({ reasoning: 'A thought.' })), { calls })
  const view = await scene.view('progress', 'main')
  expect(Object.keys(view.thoughts)).toHaveLength(STRIP.thoughts)
  expect(Object.values(view.calls).map(({ summary }) => summary)).toEqual(
    calls.slice(10).map((it) => it.input.file_path),
  )
})

test('a failed command is marked, and a live thought keeps its end', async () => {
  const scene = await openScene()
  scene.main.work('Test.', {
    calls: [{ name: 'bash', input: { command: 'npm test' }, output: '1 failed\n[exit code: 1]' }],
  })
  scene.main.startStep()
  scene.main.think(`${'x'.repeat(50_000)} the end`)
  const { state, calls, thoughts } = await scene.view('progress', 'main')
  expect(state).toBe('running')
  expect(Object.values(calls)).toMatchObject([{ name: 'bash', summary: 'npm test', state: 'failed' }])
  expect(thoughts[3]).toMatchObject({ live: true, text: expect.stringMatching(/^x{3992,7992} the end$/) })
})

test('a session that does not exist is unreadable', async () => {
  const scene = await openScene()
  expect(await scene.view('progress', 'other')).toMatchObject({
    state: 'unreadable',
    problem: 'session other has no log',
  })
})

test.each([
  ['its host still runs', 0, false, 'running'],
  ['its host has stopped since', Number.MAX_SAFE_INTEGER, false, 'failed'],
  ['a fork has left it behind', 0, true, 'done'],
])('a background job’s row, when %s', async (_, startedAt, isFork, state) => {
  const scene = await openScene()
  scene.world.host.startedAt = startedAt
  const call = { name: 'bash', input: { command: 'make' }, output: 'started background job j' }
  scene.main.work('Build.', { calls: [call] }).endTurn()
  if (isFork) scene.main.push({ type: 'session/end-seed', seq: 99, data: { inherited: true } })
  expect(Object.values((await scene.view('progress', 'main')).calls)).toMatchObject([{ state }])
})
