import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

const edit = (file_path: string, new_string: string) => ({
  name: 'edit',
  input: { file_path, old_string: 'a', new_string },
})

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

test('changed files list their steps, and give each step’s diff', async () => {
  const scene = await openScene()
  expect((await scene.view('run', 'main')).hasChangedFiles).toBe(false)
  scene.main.work('Edit.', { calls: [edit('a.ts', 'one'), edit('b.ts', 'two')] }, { calls: [edit('a.ts', 'three')] })
  expect((await scene.view('run', 'main')).hasChangedFiles).toBe(true)
  expect(await scene.changedFiles({ session: 'main' })).toEqual([
    { path: 'a.ts', steps: [2, 3] },
    { path: 'b.ts', steps: [2] },
  ])
  expect(await scene.fileChanges({ session: 'main', path: 'a.ts' })).toMatchObject([
    { step: 2, hunks: [{ newText: 'one' }] },
    { step: 3, hunks: [{ newText: 'three' }] },
  ])
  expect(scene.world.asked).toEqual([])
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
