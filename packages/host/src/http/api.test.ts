import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { SideAssistants } from '@side-assistant/assistant'
import { HEARTBEAT_MS, LIMITS, newAssistantId, newUuid, Refusal } from '@side-assistant/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApi } from '../index.ts'

/** The API over one view that holds a text, and one operation. */
function openApi(parts = new URL('.', import.meta.url)) {
  const listeners = new Set<() => void>()
  const state = { text: '' }
  const stop = vi.fn(async () => {})
  const watch = (_topic: string, onChange: () => void) => {
    listeners.add(onChange)
    return { view: () => ({ ...state }), stop: () => listeners.delete(onChange) }
  }
  const api = createApi(Promise.resolve({ operations: { stop }, watch } as unknown as SideAssistants), () => {}, parts)
  onTestFinished(api.close)
  const fetch = (name: string, init?: RequestInit) => {
    const route = api.routes.find(({ path }) => path === `/api/side-assistant/${name}`)
    if (!route) throw new Error(`no route ${name}`)
    return route.fetch(new Request(`http://localhost${route.path}`, init))
  }
  const post = (name: string, body: unknown, headers = {}) =>
    fetch(name, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    })
  async function connect() {
    const reader = ((await fetch('events')).body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader()
    const next = async () => JSON.parse((await reader.read()).value?.slice('data: '.length) ?? 'null')
    const { stream } = await next()
    return {
      next,
      close: () => reader.cancel(),
      watch: (tab: string, topics: string[]) => post('watch', { stream, tab, topics }),
    }
  }
  function append(text: string) {
    state.text += text
    for (const listener of listeners) listener()
  }
  return { api, fetch, post, connect, append, listeners, stop }
}

test('every route refuses a wrong method, and every operation a wrong type, bad JSON or a huge body', async () => {
  const { api, fetch, post } = openApi()
  for (const name of api.routes.map(({ path }) => path.split('/').at(-1) as string)) {
    expect((await fetch(name, { method: 'PUT' })).status).toBe(405)
    if (name === 'events' || name === 'part') continue
    expect((await post(name, '{}', { 'content-type': 'text/plain' })).status).toBe(415)
    expect((await post(name, '{"a":')).status).toBe(400)
    expect((await post(name, '{}', { 'content-length': String(LIMITS.requestBytes + 1) })).status).toBe(413)
  }
})

test('input that does not fit its schema is refused before the operation runs', async () => {
  const { post, connect, stop, listeners } = openApi()
  expect((await post('stop', { assistant: 'main' })).status).toBe(400)
  expect((await (await connect()).watch(newUuid(), ['nonesuch:a'])).status).toBe(400)
  expect([stop.mock.calls, listeners.size]).toEqual([[], 0])
})

test('no reply, refusal or stream may be cached or taken for another type', async () => {
  const { post, fetch } = openApi()
  const replies = [post('stop', { assistant: newAssistantId() }), post('stop', {}), fetch('events')]
  for (const { headers } of await Promise.all(replies)) {
    expect(headers.get('cache-control')).toBe('no-store, no-transform')
    expect(headers.get('x-content-type-options')).toBe('nosniff')
  }
})

test('a body that hides its length is cut off at the limit', async () => {
  const body = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(2 ** 22)) })
  const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body, duplex: 'half' }
  expect((await openApi().fetch('ask', init)).status).toBe(413)
})

test('a refusal and an unexpected error both reach the browser with their cause', async () => {
  const { post, stop } = openApi()
  const request = { assistant: newAssistantId() }
  expect(await (await post('stop', request)).json()).toBeNull()
  stop.mockRejectedValueOnce(new Refusal('busy', 'Not now')).mockRejectedValueOnce(new Error('Broken'))
  expect(await (await post('stop', request)).json()).toEqual({ error: { code: 'busy', message: 'Not now' } })
  expect(await (await post('stop', request)).json()).toEqual({
    error: { code: 'internal', message: 'Broken', reason: 'unexpected' },
  })
})

test('a topic starts with a snapshot, and a burst of changes travels as one patch', async () => {
  const { connect, append } = openApi()
  const stream = await connect()
  await stream.watch(newUuid(), ['chat:a'])
  expect(await stream.next()).toEqual({ type: 'snapshot', topic: 'chat:a', view: { text: '' } })
  for (const piece of ['He', 'llo']) append(piece)
  expect(await stream.next()).toEqual({ type: 'patch', topic: 'chat:a', patch: [['+', ['text'], 'Hello']] })
})

test('tabs share a topic, each starts on a snapshot, and it ends with the last of them', async () => {
  const { connect, listeners } = openApi()
  const stream = await connect()
  const tabs = [newUuid(), newUuid()]
  for (const tab of tabs) await stream.watch(tab, ['chat:a'])
  expect([(await stream.next()).type, (await stream.next()).type, listeners.size]).toEqual(['snapshot', 'snapshot', 1])
  const left = []
  for (const tab of tabs) left.push(await stream.watch(tab, []).then(() => listeners.size))
  expect(left).toEqual([1, 0])
})

test('a closed stream watches nothing and is no longer known', async () => {
  const { connect, listeners } = openApi()
  const stream = await connect()
  await stream.watch(newUuid(), ['chat:a'])
  await stream.close()
  await expect.poll(() => listeners.size).toBe(0)
  expect((await stream.watch(newUuid(), ['chat:a'])).status).toBe(404)
})

test('a quiet stream gets comment lines, which are no events, until it is closed', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] })
  onTestFinished(() => void vi.useRealTimers())
  const { api, fetch } = openApi()
  const response = await fetch('events')
  vi.advanceTimersByTime(2 * HEARTBEAT_MS)
  api.close()
  expect(await response.text()).toMatch(/^data: .*\n\n:\n\n:\n\n$/)
  expect(vi.getTimerCount()).toBe(0)
})

test('streams past the limit are refused', async () => {
  const { connect, fetch } = openApi()
  for (let count = 0; count < LIMITS.streams; count++) await connect()
  expect((await fetch('events')).status).toBe(429)
})

test('tabs past the limit are refused, and one that watches already is not', async () => {
  const stream = await openApi().connect()
  const tabs = Array.from({ length: LIMITS.tabsPerStream }, newUuid)
  for (const tab of tabs) await stream.watch(tab, ['chat:a'])
  expect((await stream.watch(newUuid(), ['chat:a'])).status).toBe(429)
  expect((await stream.watch(tabs[0] ?? '', ['chat:b'])).status).toBe(200)
})

test('a browser that has stopped reading is cut off', async () => {
  const { fetch, post, append, listeners } = openApi()
  const hello = await (await fetch('events')).body?.getReader().read()
  const { stream } = JSON.parse(new TextDecoder().decode(hello?.value).slice('data: '.length))
  append('x'.repeat(33 * 2 ** 20))
  await post('watch', { stream, tab: newUuid(), topics: ['chat:a'] })
  expect(listeners.size).toBe(1)
  append('more')
  await expect.poll(() => listeners.size).toBe(0)
})

test('a part is served from its folder, and nothing else is', async () => {
  const root = await mkdtemp(join(tmpdir(), 'parts-'))
  onTestFinished(() => rm(root, { recursive: true }))
  await mkdir(join(root, 'parts'))
  await writeFile(join(root, 'parts/view-a1.js'), 'view')
  await writeFile(join(root, 'index.js'), 'host')
  const route = openApi(pathToFileURL(join(root, 'parts/'))).api.routes.find(({ path }) => path.endsWith('/part'))
  const get = (name: string) => route?.fetch(new Request(`http://localhost/?name=${name}`))
  expect(await (await get('view-a1'))?.text()).toBe('view')
  for (const name of ['view-b2', '../index', '']) expect((await get(name))?.status).toBe(404)
})
