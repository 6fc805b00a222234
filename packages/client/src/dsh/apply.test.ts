import { expect, onTestFinished, test, vi } from 'vitest'
import { apply } from '../index.ts'
import { fakeHost } from '../testing/fake-host.ts'
import type { Context, OptionalServices } from './context.ts'

/** `held` names all that the plugin has registered with DSH and not undone. */
function fakeDsh() {
  const held = new Set<string>()
  const undos: (() => void)[] = []
  const hold = (name: string) => {
    held.add(name)
    return () => void held.delete(name)
  }
  const registerSource = vi.fn<OptionalServices['inputTriggers']['registerSource']>(() => hold('/side'))
  const services = { inputTriggers: { registerSource }, commandUi: {} }
  const ctx: Context = {
    effect: (setUp) => undos.push(setUp()),
    inject: (names, run) => names.every((name) => name in services) && run(ctx),
    get: (name) => Reflect.get(services, name),
    slots: {
      inject(_, register) {
        const undo = register()
        undos.push(undo)
        return undo
      },
      register: ({ name }) => hold(name),
    },
    locale: { getSnapshot: () => ({ active: 'en' }), subscribe: () => hold('locale') },
    sessions: { list: { getSnapshot: () => ({ current: 'main' }), subscribe: () => hold('list') }, scope: () => ({}) },
  }
  const unload = () => {
    for (const undo of undos.splice(0)) undo()
  }
  onTestFinished(unload)
  return { ctx, held, unload, registerSource }
}

test('unloading leaves no registration, listener, style or stream', async () => {
  const host = fakeHost()
  const { ctx, held, unload } = fakeDsh()
  const spies = [window, document].map((target) => vi.spyOn(target, 'addEventListener'))
  apply(ctx)
  await expect.poll(() => host.streams.size).toBe(1)
  expect([held.size, document.querySelectorAll('style[data-plugin]').length]).toEqual([7, 1])

  unload()
  expect([held.size, document.querySelectorAll('style').length, host.streams.size]).toEqual([0, 0, 0])
  const ended = spies.flatMap(({ mock }) => mock.calls.map(([, , options]) => Object(options).signal?.aborted))
  expect(new Set(ended)).toEqual(new Set([true]))
})

test('the session on screen is read ahead though DSH draws none of our views', async () => {
  const host = fakeHost()
  host.set('session:main', { archived: false, assistants: {} })
  apply(fakeDsh().ctx)
  await expect.poll(() => host.requests('preload'), { timeout: 5000 }).toEqual([{ session: 'main' }])
})

test("/side in another session's composer is refused, and so stays in its draft", async () => {
  fakeHost()
  const { ctx, registerSource } = fakeDsh()
  apply(ctx)
  const matched = await registerSource.mock.calls[0]?.[0].matchEnter({ sessionId: 'embedded' }, '/side Why?')
  expect(await matched?.claim.submit('Why?')).toEqual({
    kind: 'error',
    text: '/side works in the main conversation only.',
  })
})

test.each(['slots', 'locale', 'sessions', 'inject'] as const)('never throws into DSH when %s is broken', (part) => {
  fakeHost()
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  apply({ ...fakeDsh().ctx, [part]: undefined })
  expect(logged.mock.calls[0]?.[0]).toMatch(/^dsh-side-assistant: .* could not start$/)
})
