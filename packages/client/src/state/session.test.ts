import { DEFAULT_SETTINGS, newAssistantId, newUuid, Refusal } from '@side-assistant/protocol'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { fakeHost, summary } from '../testing/fake-host.ts'
import { openTab } from '../testing/scene.tsx'

const model = { provider: 'p', model: 'm' }

test('a new assistant stays in the browser until its first question, which carries its choices', async () => {
  const host = fakeHost()
  const { session } = openTab()
  const id = session.create()
  await session.roster.rename(id, 'Mine')
  await session.roster.choose(id, { model, history: 'none' })
  expect([...host.requests('rename'), ...host.requests('choose'), ...host.requests('ask')]).toEqual([])
  session.ask(id, 'Why?')
  const create = { session: 'main', title: 'Mine', model, history: 'none' }
  await expect.poll(() => host.requests('ask')).toMatchObject([{ assistant: id, create }])
  expect(session.roster.creationOf(session.create())).toEqual({ session: 'main', picks: {} })
})

test('a model that an earlier release stored holds only beside sessions of its own provider', () => {
  fakeHost()
  const assistant = newAssistantId()
  const entry = { assistant, question: { id: newUuid(), text: 'Why?' }, create: { session: 'main', model }, order: 1 }
  const earlier = {
    'model/last': { ...model, reasoningEffort: 'max' },
    [`local/main/${assistant}`]: { createdAt: 1, model },
    [`outbox/${entry.question.id}`]: entry,
  }
  for (const [key, value] of Object.entries(earlier))
    localStorage.setItem(`side-assistant.v1/${key}`, JSON.stringify(value))
  const { app, session } = openTab()
  expect(session.roster.creationOf(assistant)).toEqual({ session: 'main', picks: { p: { model } } })
  expect(app.outbox.of(assistant)[0]?.create).toEqual({ session: 'main' })
})

test('a model picked for one assistant outlasts a reload', async () => {
  fakeHost()
  const { session } = openTab()
  const id = session.create()
  await session.roster.choose(id, { model })
  expect(openTab().session.roster.creationOf(id)).toMatchObject({ model })
})

test('another model in a chat that its main session has left behind does not send new chats after it', () => {
  fakeHost()
  const { picks } = openTab().app
  const catalog = { models: [], permissions: [], mainProvider: 'in-house' }
  picks.rememberModel(catalog, { ...model, model: 'larger' }, model)
  expect(picks.$all.get()).toEqual({})
  picks.rememberModel(catalog, model, { provider: 'in-house', model: 'own' })
  expect(picks.$all.get()).toEqual({ 'in-house': { model } })
})

test('the opener is sent as the first question', async () => {
  const host = fakeHost()
  host.set('settings:', { base: DEFAULT_SETTINGS, overrides: { opener: 'Brief me' } })
  const { app, session } = openTab()
  await expect.poll(() => app.$settings.get().opener).toBe('Brief me')
  session.create()
  await expect.poll(() => host.requests('ask')).toMatchObject([{ question: { text: 'Brief me' } }])
})

test('opening the latest assistant waits to hear of those on the host', async () => {
  const known = summary()
  fakeHost().set('session:main', { archived: false, assistants: { [known.id]: known } })
  const { session } = openTab()
  expect(await new Promise((resolve) => session.openLatest(resolve))).toBe(known.id)
})

test('questions go in order, and after a failure are sent again under the same ids', async () => {
  const host = fakeHost()
  host.handlers.ask = () => Promise.reject(new Refusal('unavailable', 'Starting'))
  const before = openTab()
  await expect.poll(() => before.app.topics.$stream.get()).toBeDefined()
  const id = before.session.create()
  before.session.ask(id, 'One')
  before.session.ask(id, 'Two')
  await expect.poll(() => before.app.outbox.of(id)[0]?.problem?.message).toBe('Starting')
  before.close()

  host.handlers.ask = undefined
  const after = openTab()
  await expect.poll(() => after.app.outbox.of(id)).toEqual([])
  const [failed, ...accepted] = host.requests('ask').map(({ question }) => question)
  expect(accepted).toMatchObject([{ id: failed?.id, text: 'One' }, { text: 'Two' }])
})

test("two browser tabs keep each other's tabs and drafts", () => {
  fakeHost()
  const ids = [openTab(), openTab()].map(({ session }, index) => {
    const id = session.create()
    session.drafts.set(id, `Draft ${index}`)
    return id
  })
  const { session, app } = openTab()
  expect(new Set(session.dock.$tabs.get().map(({ id }) => id))).toEqual(new Set(ids))
  expect(ids.map(session.drafts.get)).toEqual(['Draft 0', 'Draft 1'])
  expect(app.session('other').dock.$tabs.get()).toEqual([])
})

test('each browser tab stays on its own chat, whatever another opens or closes, and after a reload', () => {
  fakeHost()
  const first = openTab().session
  const own = first.create()
  const kept = { ...sessionStorage }
  const second = openTab().session
  expect(second.dock.$active.get()?.id).toBe(own)
  second.create()
  second.closeTab(own)
  for (const key of [...Object.keys(localStorage), `side-assistant.v1/tab/main/${own}`])
    dispatchEvent(new StorageEvent('storage', { key }))
  for (const { dock } of [first, openTab(kept).session])
    expect([dock.$active.get()?.id, dock.$tabs.get().length]).toEqual([own, 1])
})

test.each(['setItem', 'getItem', 'removeItem'] as const)('works when localStorage.%s throws', async (method) => {
  const host = fakeHost()
  openTab().session.create()
  vi.spyOn(Storage.prototype, method).mockImplementation(() => {
    throw new DOMException('No', 'QuotaExceededError')
  })
  const { session, app } = openTab()
  const id = session.create()
  session.drafts.set(id, 'Kept')
  session.ask(id, 'Sent')
  await expect.poll(() => app.outbox.of(id)).toEqual([])
  expect([session.drafts.get(id), host.requests('ask')[0]?.question.text]).toEqual(['Kept', 'Sent'])
})

test('whatever is found in localStorage, a new assistant opens', async () => {
  fakeHost()
  const first = openTab()
  first.session.drafts.set(first.session.create(), 'Draft')
  first.close()
  const keys = Object.keys(localStorage)
  const opens = fc.property(fc.oneof(fc.string(), fc.json()), (junk) => {
    localStorage.clear()
    for (const key of keys) localStorage.setItem(key, junk)
    const { session, close } = openTab()
    const id = session.create()
    expect(session.dock.$layout.get()).toEqual({ shown: true, active: id, width: 400 })
    close()
  })
  await fc.assert(opens, { seed: 1, numRuns: 30 })
})

test('deleting an unasked assistant forgets it only if nothing was typed', async () => {
  fakeHost()
  const { session } = openTab()
  const [blank, drafted, last] = [session.create(), session.create(), session.create()]
  session.drafts.set(drafted, 'Typed')
  await session.remove(blank)
  await session.remove(drafted)
  expect(session.roster.$assistants.get()).toMatchObject([
    { id: drafted, archived: true },
    { id: last, name: 'Assistant 1' },
  ])
})

test('what is changed while the first question is on its way reaches the host, after a reload too', async () => {
  const host = fakeHost()
  host.handlers.ask = () => new Promise(() => {})
  host.handlers.choose = () => Promise.reject(new Refusal('unknown-assistant', 'Not yet'))
  const before = openTab()
  const id = before.session.create()
  await before.session.roster.choose(id, { fullTools: true })
  before.session.ask(id, 'One')
  await expect.poll(() => host.requests('ask')).toMatchObject([{ create: { fullTools: true } }])
  await before.session.roster.choose(id, { fullTools: false, model })
  await before.session.roster.rename(id, 'Mine')
  await expect.poll(() => host.requests('choose')).toHaveLength(2)
  before.close()

  host.handlers.ask = undefined
  host.handlers.choose = (choices) => choices.model && Promise.reject(new Refusal('bad-request', 'No such model'))
  const { amendments } = openTab().app
  await expect.poll(() => host.requests('rename')).toEqual([{ assistant: id, title: 'Mine' }])
  expect(host.requests('choose').slice(2)).toMatchObject([{ fullTools: false, interrupts: true }, { model }])
  expect(amendments.$lastRefused.get()?.problem.message).toBe('No such model')
  await expect.poll(() => amendments.$pending.get()).toEqual({})
})

test.each([true, false])(
  'deleting while the first question is on its way loses nothing (it arrives: %s)',
  async (arrives) => {
    const host = fakeHost()
    const reply = Promise.withResolvers<null>()
    host.handlers.ask = () => reply.promise
    const { session } = openTab()
    const id = session.create()
    session.ask(id, 'One')
    await expect.poll(() => host.requests('ask')).toHaveLength(1)
    await session.remove(id)
    if (arrives) reply.resolve(null)
    else reply.reject(new Refusal('storage', 'Full'))
    await expect.poll(() => host.requests('archive')[0]).toEqual({ assistant: id, archived: true })
    expect(session.drafts.get(id)).toBe(arrives ? undefined : 'One')
  },
)

test('a question that is refused for what it holds waits for the user, and later ones go ahead', async () => {
  const host = fakeHost()
  host.handlers.ask = ({ question }) =>
    question.text === 'Bad' ? Promise.reject(new Refusal('bad-request', 'No image')) : null
  const { session, app } = openTab()
  const id = session.create()
  session.ask(id, 'Bad')
  session.ask(id, 'Good')
  await expect.poll(() => app.outbox.of(id)).toMatchObject([{ problem: { message: 'No image' } }])
  session.ask(id, 'Later')
  await expect.poll(() => host.requests('ask').map(({ question }) => question.text)).toEqual(['Bad', 'Good', 'Later'])
})

test('until the host has turned full tools off they show as on, and no question is sent', async () => {
  const host = fakeHost()
  const { session, app } = openTab()
  session.roster.$assistants.listen(() => {})
  const id = session.create()
  await session.roster.choose(id, { fullTools: true })
  session.ask(id, 'One')
  await expect.poll(() => app.outbox.of(id)).toEqual([])
  host.handlers.choose = () => Promise.reject(new Refusal('storage', 'Full'))
  await session.roster.choose(id, { fullTools: false })
  host.set('session:main', { archived: false, assistants: { [id]: summary({ id, fullTools: true }) } })
  await expect.poll(() => session.roster.$assistants.get()).toMatchObject([{ local: false, fullTools: true }])
  session.ask(id, 'Two')
  await expect.poll(() => app.outbox.of(id)[0]?.problem?.message).toBe('Full')
  expect(host.requests('ask')).toHaveLength(1)
  host.handlers.choose = undefined
  await app.outbox.flush(id)
  expect(host.requests('ask')).toHaveLength(2)
})

test('a refreshed catalog is in place even while a later request is under way', async () => {
  const host = fakeHost()
  const { session } = openTab()
  host.handlers.catalog = () => (host.requests('catalog').length === 1 ? { models: [] } : new Promise(() => {}))
  const first = session.refreshCatalog()
  void session.refreshCatalog()
  await first
  expect(session.$catalog.get()).toEqual({ models: [] })
})
