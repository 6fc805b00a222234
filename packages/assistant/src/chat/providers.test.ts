import { expect, test, vi } from 'vitest'
import { openScene } from '../testing/scene.ts'

/** The main session is on the provider `memory`, and the host lists another's model first. */
async function sceneWithTwoProviders() {
  const scene = await openScene()
  const listed = (provider: string, model: string) => ({
    provider,
    providerName: provider,
    model,
    name: model,
    efforts: [],
    images: false,
  })
  scene.world.host.models = async () => [listed('other', 'far'), listed('memory', 'text')]
  scene.world.host.isUnlisted = async ({ model }) => model === 'retired'
  return { ...scene, used: () => scene.world.asked.at(-1)?.using.model }
}

test('a retired model gives way only to one of its own provider', async () => {
  const { ask, used } = await sceneWithTwoProviders()
  await ask('Why?', {}, { model: { provider: 'memory', model: 'retired' } })
  expect(used()).toMatchObject({ provider: 'memory', model: 'text' })
})

test('a model picked beside another provider’s session is not used', async () => {
  const { ask, used } = await sceneWithTwoProviders()
  await ask('Why?', {}, { picks: { other: { model: { provider: 'other', model: 'far' } } } })
  expect(used()?.provider).toBe('memory')
})

test('a chat goes on as a session with its own provider', async () => {
  const { ask, world, assistant, continueChat } = await sceneWithTwoProviders()
  const start = vi.spyOn(world.host, 'startSession')
  await ask('Why?', {}, { model: { provider: 'other', model: 'far' } })
  await continueChat({ assistant })
  expect(start.mock.calls[0]?.[0].model.provider).toBe('other')
})
