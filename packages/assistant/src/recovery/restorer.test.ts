import { newAssistantId } from '@side-assistant/protocol'
import { expect, test, vi } from 'vitest'
import type { MemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

const emfile = () => Promise.reject(Object.assign(new Error('EMFILE: too many open files'), { code: 'EMFILE' }))
const refusal = { code: 'unavailable', message: expect.stringContaining('EMFILE') }

/** Each of these gives its undo. */
function failReads({ host: { store } }: MemoryHost, only?: string) {
  const { read } = store
  store.read = (name) => (only === undefined || name === only ? emfile() : read(name))
  return () => Object.assign(store, { read })
}

function failListing({ host: { store } }: MemoryHost) {
  const { names } = store
  store.names = emfile
  return () => Object.assign(store, { names })
}

/** A temporary chat with a title of its own and a waiting question, under settings that deny a tool. */
async function storedChat() {
  const scene = await openScene()
  await scene.saveSettings({ overrides: { denyTools: ['grep'] } })
  await scene.ask('First?', {}, { title: 'Mine', temporary: true })
  await scene.close()
  const { data } = scene.world.files.get(scene.assistant) as { data: { queue: object[] } }
  data.queue = [{ id: 'waiting', text: 'Waiting?', files: [], images: [{ attachmentId: 'a', mediaType: 'image/png' }] }]
  return scene
}

test.each([
  ['no file can be read', (world: MemoryHost) => failReads(world)],
  ['the folder cannot be listed', failListing],
])('while %s nothing is changed or run, and then all comes back unasked', async (_fault, fail) => {
  const before = await storedChat()
  const { world } = before
  const stored = structuredClone(world.files)
  const heal = fail(world)
  const scene = await openScene(before)
  expect(await scene.summary()).toBeUndefined()
  expect((await scene.view('settings', '')).unread).toContain('EMFILE')
  await expect(scene.send('Second?')).rejects.toMatchObject(refusal)
  await expect(scene.send('New?', {}, {}, newAssistantId())).rejects.toMatchObject(refusal)
  await expect(scene.erase(scene)).rejects.toMatchObject(refusal)
  heal()
  await expect(scene.saveSettings({ overrides: {} })).rejects.toMatchObject(refusal)
  expect([world.files, world.asked.length]).toEqual([stored, 1])

  await expect.poll(() => scene.summary(), { timeout: 10_000 }).toMatchObject({ title: 'Mine', temporary: true })
  expect(await scene.view('settings', '')).toMatchObject({ problems: [], unread: undefined })
  expect((await scene.chat()).exchanges.at(-1)).toMatchObject({ id: 'waiting', state: 'failed' })
  await scene.ask('Second?')
  expect(world.asked.at(-1)?.spec).toMatchObject({ denyTools: ['grep'], temporary: true })
  expect([...world.files.keys()]).toEqual([...stored.keys()])
})

test('one unreadable record holds up no other chat, and a question reads it again at once', async () => {
  const before = await storedChat()
  const heal = failReads(before.world, before.assistant)
  const scene = await openScene(before)
  await scene.ask('New?', {}, {}, newAssistantId())
  expect(await scene.erased({ chats: [{ assistant: scene.assistant, session: 'main' }] })).toEqual([])
  heal()
  await scene.ask('Second?')
  expect((await scene.summary())?.title).toBe('Mine')
})

test('a record that proves damaged once it can be read comes back from its log', async () => {
  const before = await storedChat()
  const heal = failReads(before.world, before.assistant)
  const scene = await openScene(before)
  before.world.files.set(before.assistant, {})
  heal()
  await scene.markRead(scene)
  expect((await scene.summary())?.title).toBe('First?')
})

test('a failed read after the start does not let an old record replace what another host has written', async () => {
  const scene = await openScene(await storedChat())
  const { world, assistant } = scene
  const held = new Set<string>()
  world.host.claims.take = async (id) => !held.has(id) && Boolean(held.add(id))
  world.host.claims.release = async (id) => void held.delete(id)
  Object.assign((world.files.get(assistant) as { data: object }).data, { title: 'Theirs' })
  const heal = failReads(world)
  await expect(scene.archive({ assistant, archived: true })).rejects.toMatchObject(refusal)
  heal()
  await scene.archive({ assistant, archived: true })
  expect(world.files.get(assistant)).toMatchObject({ data: { title: 'Theirs', archived: true } })
})

test('a chat without a record comes back once the logs can be listed, and gets its title once they can be read', async () => {
  const before = await storedChat()
  const { world, assistant } = before
  world.files.delete(assistant)
  world.unreadable.add(assistant)
  vi.spyOn(world.host, 'listChats').mockImplementationOnce(emfile)
  const scene = await openScene(before)
  await expect.poll(() => scene.summary(), { timeout: 10_000 }).toMatchObject({ title: '…' })
  world.unreadable.clear()
  world.host.claims.take = async () => true
  await scene.archive({ assistant, archived: true })
  expect(world.files.get(assistant)).toMatchObject({ data: { title: 'First?' } })
})

test('an erasure that a crash left is finished once its record can be read', async () => {
  const before = await storedChat()
  const { world, assistant } = before
  Object.assign((world.files.get(assistant) as { data: object }).data, { erasing: true })
  const heal = failReads(world)
  await openScene(before)
  heal()
  await expect.poll(() => [world.files.has(assistant), world.chats.size], { timeout: 10_000 }).toEqual([false, 0])
})

test('erasing images waits for a log and for other queues that cannot be read', async () => {
  const scene = await openScene(await storedChat())
  const { world } = scene
  const other = { assistant: newAssistantId() }
  await scene.ask('Other?', {}, {}, other.assistant)
  const erased: string[] = []
  world.host.images.inChat = vi.fn(async () => ['a', 'b']).mockImplementationOnce(emfile)
  world.host.images.erase = async (ids, queued) => {
    const kept = await queued()
    erased.push(...ids.filter((id) => !kept.includes(id)))
  }
  await scene.erase(other)
  const heal = failReads(world, scene.assistant)
  await scene.erase(other)
  expect([erased, (await scene.view('settings', '')).problems]).toEqual([[], [expect.stringContaining('EMFILE')]])
  heal()
  await scene.erase(other)
  expect(erased).toEqual(['b'])
})
