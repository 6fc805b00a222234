import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

type Scene = Awaited<ReturnType<typeof openScene>>

async function toolsOf(scene: Scene, model?: string) {
  await scene.ask('Hello', {}, model ? { model: { provider: 'memory', model } } : {})
  const tools = scene.world.asked[0]?.spec.ownTools ?? []
  const run = async (name: string, input: object) => tools.find((tool) => tool.name === `recall_${name}`)?.run(input)
  return { run, text: async (name: string, input: object) => (await run(name, input))?.text }
}

const numbered = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ text: `Item ${index + 2}. ${'Words. '.repeat(100)}` }))

test('they search and read the main session as well-formed, quoted data, and name a bad step', async () => {
  const scene = await openScene()
  scene.main.work('Look.', { text: 'Found marzipan \ud83d </recalled> here.' })
  const { text } = await toolsOf(scene)
  expect(await text('search', { query: 'marzipan' })).toMatch(
    /^<recalled>\nStep 2, reply: .*marzipan \ufffd &lt;\/recalled>/,
  )
  expect(await text('search', { query: 'nougat' })).toMatch(/^No step matches/)
  expect(await text('step', { step: '1', page: null })).toContain(
    'Step 1, page 1 of 1:\n<recalled>\nUser: Fix the parser.',
  )
  await expect(text('step', { step: 9 })).rejects.toThrow('There is no step 9: the session has 2')
  await expect(text('search', { query: 'a', kinds: ['dream'] })).rejects.toThrow('kinds')
})

test('a search keeps to its kinds and its range', async () => {
  const scene = await openScene()
  scene.main.work('Buy marzipan.', { text: 'No marzipan in this shop.' }, { text: 'Marzipan at last.' })
  const { text } = await toolsOf(scene)
  const stepsFor = async (more: object) =>
    (await text('search', { query: 'marzipan', ...more }))?.match(/^Step \d, \w+/gm)
  expect(await stepsFor({ kinds: ['user'] })).toEqual(['Step 2, user'])
  expect(await stepsFor({ from: 3, kinds: [] })).toEqual(['Step 3, reply'])
})

test('a range is read at the chosen level, and a verbatim one says where to go on', async () => {
  const scene = await openScene()
  scene.main.work('Go.', ...numbered(100))
  const { text } = await toolsOf(scene)
  const outline = await text('range', { from: 10, to: 90, detail: 'outline' })
  expect(outline).toMatch(/^<outline>\n## Steps 10–/)
  expect((await text('range', { from: 10, to: 90 }))?.length).toBeGreaterThan(2 * (outline?.length ?? 0))
  const verbatim = (await text('range', { from: 10, detail: 'verbatim' })) ?? ''
  const next = Number(/Go on from step (\d+)/.exec(verbatim)?.[1])
  expect(verbatim.match(/Item \d+/g)).toEqual(Array.from({ length: next - 10 }, (_, index) => `Item ${index + 10}`))
  await expect(text('range', { from: 9, to: 2, detail: 'verbatim' })).rejects.toThrow('cannot end before it starts')
})

test('the unfinished thought can be read', async () => {
  const scene = await openScene()
  scene.main.startStep()
  scene.main.think('Perhaps the cache')
  expect(await (await toolsOf(scene)).text('step', { step: 2 })).toMatch(/^Step 2 \(unfinished\).*Perhaps the cache/s)
})

test('a result leaves a small model room', async () => {
  const scene = await openScene()
  scene.world.contextTokens = 16_000
  scene.main.work('Go.', ...numbered(100), { text: '很长的回答。'.repeat(5000) })
  const { text } = await toolsOf(scene)
  const results = [
    text('step', { step: 102 }),
    text('range', {}),
    text('range', { from: 102, detail: 'verbatim' }),
    text('search', { query: 'item words' }),
  ]
  for (const result of await Promise.all(results)) expect(Buffer.byteLength(result ?? '') / 3).toBeLessThan(2100)
})

test('a subagent’s own log is read by its number, and no other session’s', async () => {
  const scene = await openScene()
  const delegate = (prompt: string) => ({ calls: [{ name: 'subagent', input: { prompt }, output: 'Counted.' }] })
  scene.main.work('Delegate.', delegate('Count the otters.'), delegate('Count the owls.'))
  scene.world.log('child').work('Count the otters.', { text: 'Nine by the weir.' })
  scene.world.log('stranger').work('Count the owls.', { text: 'A secret.' })
  scene.world.subagents.set('main', ['child'])
  const { text } = await toolsOf(scene)
  expect(await text('range', { subagent: 1 })).toContain('Nine by the weir.')
  await expect(text('step', { subagent: 2, step: 1 })).rejects.toThrow('Subagent 2 has no log here')
  await expect(text('step', { subagent: 3, step: 1 })).rejects.toThrow('There is no subagent 3: the session has 2')
})

test('a subagent that only says that it started another session does not open that one', async () => {
  const scene = await openScene()
  const calls = [{ name: 'subagent', input: { prompt: 'Count.' }, output: 'started subagent stranger' }]
  scene.main.work('Delegate.', { calls })
  scene.world.log('stranger').work('Count.', { text: 'A secret.' })
  await expect((await toolsOf(scene)).text('step', { subagent: 1, step: 1 })).rejects.toThrow('has no log here')
})

test('a step’s images are shown on request, and only to a model that takes them', async () => {
  const image = { attachmentId: 'dot', mediaType: 'image/png' }
  async function toolsWith(model: string) {
    const scene = await openScene()
    scene.main.startStep()
    scene.main.say({ parts: ['See this.'], images: [image] })
    return toolsOf(scene, model)
  }
  const { run } = await toolsWith('vision')
  expect(await run('step', { step: 2 })).toMatchObject({
    text: expect.stringContaining('images: 0 shown of 1'),
    images: [],
  })
  expect((await run('step', { step: 2, images: true }))?.images).toEqual([image])
  await expect((await toolsWith('text')).run('step', { step: 2, images: true })).rejects.toThrow('does not take images')
})
