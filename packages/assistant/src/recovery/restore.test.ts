import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test.each([
  ['damaged', { version: 1, data: { id: 7 } }],
  ['empty', undefined],
  ['from a newer version', { version: 2, data: {} }],
])('a state file that is %s is left alone, and its chat comes back from the log', async (_kind, content) => {
  const before = await openScene()
  await before.ask('What is it doing?')
  await before.close()
  before.world.files.set(before.assistant, content)

  const after = await openScene(before)
  expect(await after.summary()).toMatchObject({ title: 'What is it doing?', fullTools: false })
  expect((await after.view('settings', '')).problems).toEqual([expect.stringContaining(before.assistant)])
  await after.ask('And now?')
  await after.rename({ assistant: after.assistant, title: 'Mine' })
  await after.close()
  expect(after.world.files.get(after.assistant)).toBe(content)
  expect((await (await openScene(after)).summary())?.title).toBe('Mine')
})

test('a disk that refuses writes refuses the question, with the cause', async () => {
  const scene = await openScene()
  scene.world.host.store.write = () => Promise.reject(new Error('ENOSPC'))
  await expect(scene.send('Hello?')).rejects.toMatchObject({ code: 'storage', message: 'Could not save: ENOSPC' })
  expect(await scene.summary()).toBeUndefined()
})

test('a vanished log is reported, and the next question starts a new one', async () => {
  const before = await openScene()
  await before.ask('First?')
  await before.close()
  before.world.logs.delete(before.assistant)
  const after = await openScene(before)
  expect((await after.chat()).problem?.code).toBe('log-missing')
  expect(await after.ask('Second?')).toContain('Fix the parser.')
  expect((await after.chat()).problem).toBeUndefined()
})

test('a chat that another host has erased is not written back, even where the disk cannot be watched', async () => {
  const first = await openScene()
  await first.ask('First?')
  const second = await openScene(first)
  await first.erase(first)
  second.world.host.claims.take = async () => true
  await expect(second.markRead(second)).rejects.toMatchObject({ code: 'unknown-assistant' })
  expect([await second.summary(), [...second.world.files.keys()]]).toEqual([undefined, []])
})

test('a chat whose record and log cannot be read is not called erased, which would cost its drafts', async () => {
  const before = await openScene()
  await before.ask('First?')
  await before.close()
  before.world.files.set(before.assistant, { version: 2, data: {} })
  // DSH does not list a log that it cannot read.
  before.world.chats.delete(before.assistant)
  const after = await openScene(before)
  const chats = [{ assistant: after.assistant, session: 'main' }]
  expect(await after.erased({ chats })).toEqual([])
  after.world.files.delete(after.assistant)
  expect(await after.erased({ chats })).toEqual([after.assistant])
})

test('a bad config key is named and the good ones still hold', async () => {
  const scene = await openScene({ config: { histroy: 'none', preload: 'yes', label: 'Buddy', opener: null } })
  expect(await scene.view('settings', '')).toMatchObject({
    base: { label: 'Buddy', preload: true, opener: '' },
    ignored: ['histroy', 'preload'].map((key) => ({ key, from: 'config' })),
  })
})

test('saved settings override the config at the next question and after a restart', async () => {
  const scene = await openScene({ config: { persona: 'From the row.' } })
  await scene.ask('First?')
  await scene.saveSettings({ overrides: { persona: 'From the {{ page }}.' } })
  await scene.ask('Second?')
  expect(scene.world.asked.map(({ spec }) => spec.persona.split('\n')[0])).toEqual([
    'From the row.',
    'From the {{ page }}.',
  ])
  expect((await (await openScene(scene)).view('settings', '')).overrides).toEqual({ persona: 'From the {{ page }}.' })
})
