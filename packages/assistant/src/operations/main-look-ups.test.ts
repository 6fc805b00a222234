import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test('a step opens whole, and one that does not exist is refused', async () => {
  const scene = await openScene()
  const output = 'line\n'.repeat(9000)
  scene.main.work('Test it.', {
    reasoning: 'Why not.',
    calls: [{ name: 'bash', input: { command: 'npm test' }, output }],
  })
  expect(await scene.step({ session: 'main', step: 2 })).toMatchObject({
    prompts: ['Test it.'],
    reasoning: 'Why not.',
    calls: [{ input: 'npm test', output }],
  })
  await expect(scene.step({ session: 'main', step: 3 })).rejects.toMatchObject({ code: 'not-found' })
})

test('a pending approval shows its exact command', async () => {
  const scene = await openScene()
  scene.main.startStep()
  scene.main.append('tool/call', { callId: 'c', name: 'bash', arguments: '{"command":"rm -r build"}' })
  scene.main.append('approval/asked', { id: 'a', toolName: 'bash', callId: 'c', reason: 'Outside the workspace' })
  expect(await scene.view('run', 'main')).toMatchObject({
    steps: 2,
    finishedSteps: 1,
    alert: { kind: 'waiting' },
    waits: [{ kind: 'approval', tool: 'bash', input: 'rm -r build', text: 'Outside the workspace' }],
  })
})
