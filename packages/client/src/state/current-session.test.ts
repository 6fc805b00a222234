import { DEFAULT_SETTINGS, type RunStatus } from '@side-assistant/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab, setVisibility } from '../testing/scene.tsx'
import { followCurrentSession } from './current-session.ts'

const runOf = (steps: number, alert?: RunStatus['alert']): RunStatus => ({
  steps,
  finishedSteps: steps,
  waits: [],
  hasTurnEnded: true,
  alert,
})

/** A page on which no view is mounted. Its clock stands still. */
async function openPage({ preload = true, isBlank = false } = {}) {
  const host = fakeHost()
  host.set('session:main', { archived: false, assistants: {} })
  host.set('run:main', runOf(2))
  host.set('settings:', { base: DEFAULT_SETTINGS, overrides: { preload, label: 'Loaded' } })
  const tab = openTab()
  const { app, session } = tab
  await expect.poll(() => [session.$known.get(), app.$label.get()]).toEqual([true, 'Loaded'])
  tab.$isBlank.set(isBlank)
  vi.useFakeTimers()
  const stop = followCurrentSession(app)
  onTestFinished(stop)
  return { ...tab, host, stop }
}

async function settle({ session }: Awaited<ReturnType<typeof openPage>>) {
  vi.advanceTimersByTime(500)
  await vi.waitUntil(() => session.$run.value)
}

test.each([true, false])('with preload %s, the session is read ahead after half a second or never', async (preload) => {
  const { host } = await openPage({ preload })
  await vi.advanceTimersByTimeAsync(499)
  expect(host.requests('preload')).toEqual([])
  await vi.advanceTimersByTimeAsync(1)
  expect(host.requests('preload')).toEqual(preload ? [{ session: 'main' }] : [])
  expect(host.watched().includes('run:main')).toBe(preload)
})

test('an alert is raised and notified', async () => {
  const page = await openPage()
  const notify = vi.spyOn(page.app.news, 'notify')
  await settle(page)
  const alert = { kind: 'finished', key: 'turn 1', text: 'Done.' } as const
  page.host.set('run:main', runOf(3, alert))
  await vi.waitUntil(() => page.session.alerts.$alert.get())
  expect(notify.mock.calls).toEqual([['main', alert]])
})

test('steps that end while the page is hidden are the time away', async () => {
  const page = await openPage()
  await settle(page)
  setVisibility('hidden')
  page.host.set('run:main', runOf(9))
  await vi.waitUntil(() => page.session.$run.value?.steps === 9)
  setVisibility('visible')
  onTestFinished(page.session.absence.watch())
  expect(page.session.absence.$missed.get()?.range).toEqual({ from: 3, to: 9 })
})

test('a blank session is not read, and nothing is kept of it, until its first prompt', async () => {
  const page = await openPage({ isBlank: true })
  const { host } = page
  await vi.advanceTimersByTimeAsync(2000)
  expect([host.requests('preload'), host.watched().includes('run:main'), localStorage.length]).toEqual([[], false, 0])
  page.$isBlank.set(false)
  await settle(page)
  expect(host.requests('preload')).toEqual([{ session: 'main' }])
})

test.each(['leaving the session', 'the undo'])('%s ends the reading and the watch', async (cause) => {
  const page = await openPage()
  const fetching = vi.spyOn(globalThis, 'fetch')
  await settle(page)
  const signal = fetching.mock.calls.find(([url]) => String(url).endsWith('/preload'))?.[1]?.signal
  expect(signal?.aborted).toBe(false)
  if (cause === 'the undo') page.stop()
  else page.$session.set(undefined)
  expect(signal?.aborted).toBe(true)
  await vi.advanceTimersByTimeAsync(5000)
  expect(page.host.watched().filter((topic) => topic.endsWith(':main'))).toEqual([])
})
