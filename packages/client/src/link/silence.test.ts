import { HEARTBEAT_MS, newAssistantId } from '@side-assistant/protocol'
import { beforeEach, expect, test, vi } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab } from '../testing/scene.tsx'

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] })
})

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000)

async function watchProgress() {
  const host = fakeHost()
  host.set('progress:main', { steps: 1 })
  const tab = openTab()
  const $view = tab.app.topics.view('progress', 'main')
  $view.listen(() => {})
  const steps = () => $view.value?.steps
  await expect.poll(steps).toBe(1)
  return { ...tab, host, steps, stream: () => tab.app.topics.$stream.get() }
}

/** The next request to `name` is never answered. */
function swallow(name: string) {
  const { fetch } = globalThis
  let isArmed = true
  vi.stubGlobal('fetch', (url: string, init: RequestInit) => {
    if (!isArmed || !url.endsWith(name)) return fetch(url, init)
    isArmed = false
    return new Promise((_, reject) => init.signal?.addEventListener('abort', () => reject(init.signal?.reason)))
  })
}

test('a stream that has only heartbeats is kept, and a silent one is replaced', async () => {
  const { host, steps, stream } = await watchProgress()
  const first = stream()
  for (let beats = 0; beats < 12; beats++) {
    await pass(HEARTBEAT_MS / 1000)
    for (const open of host.streams.values()) open.beat()
  }
  expect(stream()).toBe(first)
  for (const open of host.streams.values()) open.send = () => {}
  host.set('progress:main', { steps: 2 })
  await pass(17)
  await expect.poll(steps).toBe(2)
})

test('a connection that never answers is given up', async () => {
  fakeHost()
  swallow('events')
  const { topics } = openTab().app
  await pass(6)
  await expect.poll(() => topics.$stream.get()).toBeDefined()
})

test('a `watch` that hangs brings a new stream', async () => {
  const { app, host } = await watchProgress()
  host.set('run:other', { steps: 7 })
  swallow('watch')
  const $run = app.topics.view('run', 'other')
  $run.listen(() => {})
  await pass(12)
  await expect.poll(() => $run.get()?.steps).toBe(7)
})

test('a question that hangs with the stream is sent again on the next one', async () => {
  const { host, session } = await watchProgress()
  swallow('ask')
  session.ask(newAssistantId(), 'Why?')
  await pass(17)
  await expect.poll(() => host.requests('ask')).toHaveLength(1)
})

test('a question that hangs beside a healthy stream ends in an error', async () => {
  const { app, host, session } = await watchProgress()
  swallow('ask')
  session.ask(newAssistantId(), 'Why?')
  for (let beats = 0; beats < 7; beats++) {
    await pass(HEARTBEAT_MS / 1000)
    for (const open of host.streams.values()) open.beat()
  }
  expect(app.outbox.$entries.get()).toMatchObject([{ problem: { code: 'unavailable' } }])
})
