import { newAssistantId } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { openScene } from './testing/scene.ts'

type Scene = Awaited<ReturnType<typeof openScene>>

async function askOthers(scene: Scene, count: number): Promise<void> {
  for (let asked = 0; asked < count; asked++) await scene.ask('And you?', {}, {}, newAssistantId())
}

test('only eight idle assistants stay loaded, and one that was let go answers again', async () => {
  const scene = await openScene()
  await scene.ask('First?')
  await askOthers(scene, 8)
  expect(scene.world.openAgents.size).toBe(8)
  expect(scene.world.openAgents).not.toContain(scene.assistant)
  expect(await scene.ask('Second?')).toContain('Nothing has changed')
  expect((await scene.chat()).exchanges).toMatchObject([{ state: 'done' }, { state: 'done' }])
})

test('an assistant with a background job stays loaded however many others are asked', async () => {
  const scene = await openScene()
  const { openAgent } = scene.world.host
  scene.world.host.openAgent = async (spec) => ({
    ...(await openAgent(spec)),
    isBusy: () => spec.id === scene.assistant,
  })
  await scene.ask('Start the server.')
  await askOthers(scene, 10)
  expect(scene.world.openAgents).toContain(scene.assistant)
})
