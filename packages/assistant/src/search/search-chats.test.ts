import { newAssistantId } from '@side-assistant/protocol'
import { expect, test, vi } from 'vitest'
import { openScene } from '../testing/scene.ts'

async function sceneWith(...exchanges: [question: string, answer: string][]) {
  const scene = await openScene()
  for (const [question, answer] of exchanges) {
    scene.world.reply = () => answer
    await scene.ask(question, {}, { title: 'Parser talk' })
  }
  const search = (query: string, signal?: AbortSignal) => scene.searchChats({ session: 'main', query }, signal)
  const hits = async (query: string) => (await search(query)).chats.flatMap((chat) => chat.hits)
  return { ...scene, search, hits }
}

test('every word must be in the question or its answer, in any case, script or width', async () => {
  const { hits } = await sceneWith(['Which port?', 'It is **8080**, see `a.ts`.'], ['端口改了吗', '端口没有改 (c++)。'])
  expect(await hits('8080 PORT')).toEqual([
    { position: 0, question: ['Which ', 'port', '?'], answer: ['It is ', '8080', ', see a.ts.'] },
  ])
  expect(await hits('端口')).toMatchObject([{ position: 1, answer: ['', '端口', '没有改 (c++)。'] }])
  const counts = await Promise.all(
    ['８０８０', '(c++', '8080 端口', 'lexer'].map(async (it) => (await hits(it)).length),
  )
  expect(counts).toEqual([1, 1, 0, 0])
})

test('a phrase is found as it reads on screen, across bold and code, and as it was written', async () => {
  const { hits } = await sceneWith(['怎么改', '把**端口**改成`8080`，传入 `**kwargs`。'])
  expect(await hits('端口改成8080')).toMatchObject([{ answer: ['把', '端口改成8080', '，传入 kwargs。'] }])
  expect(await hits('**kwargs')).toHaveLength(1)
})

test('an archived chat is found, by its title too, and one of another session is not', async () => {
  const { search, archive, assistant, searchChats } = await sceneWith(['Why?', 'Because.'])
  await archive({ assistant, archived: true })
  expect((await search('talk')).chats).toEqual([{ assistant, title: ['Parser ', 'talk', ''], hits: [] }])
  expect((await searchChats({ session: 'other', query: 'talk' })).chats).toEqual([])
})

test('a snippet is the line around a match that is deep in a long answer', async () => {
  const { hits } = await sceneWith(['Why?', `${'😀'.repeat(500)}\nneedle ${'😀'.repeat(500)}`])
  const line = (await hits('needle'))[0]?.answer.join('') ?? ''
  expect([line.isWellFormed(), line]).toEqual([true, expect.stringMatching(/^….{1,30} needle .{1,130}…$/u)])
})

test('a credential in a question is neither shown nor found', async () => {
  const { hits } = await sceneWith(['Is DB_PASSWORD=hunter2hunter9 right?', 'No.'])
  expect((await hits('right'))[0]?.question.join('')).toBe('Is DB_PASSWORD=•••• right?')
  expect(await hits('hunter2')).toEqual([])
})

test('a chat gives its newest twenty hits, and says that it has more', async () => {
  const { search } = await sceneWith(...Array.from({ length: 22 }, (): [string, string] => ['Again?', 'Yes.']))
  const { chats, hasMore } = await search('again')
  expect([chats[0]?.hits.length, chats[0]?.hits[0]?.position, hasMore]).toEqual([20, 21, true])
})

/** Three chats that a new host has yet to read. */
async function coldScene(answer: string, config?: object) {
  const first = await openScene()
  first.world.reply = () => answer
  const ids = [newAssistantId(), newAssistantId(), newAssistantId()] as const
  for (const id of ids) await first.ask('Why?', {}, {}, id)
  await first.close()
  return { ids, ...(await openScene({ world: first.world, config })) }
}

test('a log that cannot be read is counted, and hides no other', async () => {
  const { ids, world, searchChats } = await coldScene('Because.')
  world.unreadable.add(ids[1])
  expect(await searchChats({ session: 'main', query: 'because' })).toMatchObject({ chats: [{}, {}], unreadable: 1 })
})

test('a search that is called off reads no further chat', async () => {
  const { world, searchChats } = await coldScene('Because.')
  const leaving = new AbortController()
  const follow = vi.spyOn(world.host, 'follow')
  const search = searchChats({ session: 'main', query: 'because' }, leaving.signal)
  leaving.abort()
  expect([(await search).chats, follow.mock.calls.length]).toEqual([[], 1])
})

test('chats that together are over the memory budget are not kept', async () => {
  const { ids, world, searchChats } = await coldScene('长'.repeat(6_000_000), { memoryMb: 16 })
  expect((await searchChats({ session: 'main', query: 'why' })).chats).toHaveLength(3)
  expect(ids.filter((id) => world.log(id).followers.size > 0).length).toBeLessThan(2)
})
