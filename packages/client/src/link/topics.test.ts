import { Refusal } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab, setVisibility } from '../testing/scene.tsx'

function watchProgress() {
  const tab = openTab()
  const $view = tab.app.topics.view('progress', 'main')
  return { ...tab, stop: $view.listen(() => {}), steps: () => $view.value?.steps }
}

function hostAtStep(steps: number) {
  const host = fakeHost()
  host.set('progress:main', { steps })
  return host
}

test('a view follows the host while it has listeners, and no longer', async () => {
  const host = hostAtStep(1)
  const { steps, stop } = watchProgress()
  await expect.poll(steps).toBe(1)
  host.set('progress:main', { steps: 2 })
  await expect.poll(steps).toBe(2)
  stop()
  await expect.poll(host.watched).toEqual([])
  expect(steps()).toBeUndefined()
})

test('a hidden tab stops watching progress, and catches up when it is shown', async () => {
  const host = hostAtStep(1)
  const { steps } = watchProgress()
  await expect.poll(steps).toBe(1)
  setVisibility('hidden')
  await expect.poll(host.watched).toEqual([])
  host.set('progress:main', { steps: 2 })
  setVisibility('visible')
  await expect.poll(steps).toBe(2)
})

test('tabs share one stream, and another takes it over when its holder goes', async () => {
  const host = hostAtStep(1)
  const tabs = [watchProgress(), watchProgress(), watchProgress()]
  const state = () => [host.streams.size, ...tabs.map(({ steps }) => steps())]
  for (let step = 2; tabs.length > 0; step += 1) {
    host.set('progress:main', { steps: step })
    await expect.poll(state).toEqual([1, ...tabs.map(() => step)])
    tabs.pop()?.close()
  }
  expect(host.streams.size).toBe(0)
})

test('says when the host is unreachable, and recovers what it missed', async () => {
  const host = hostAtStep(1)
  const { app, steps } = watchProgress()
  await expect.poll(steps).toBe(1)
  host.up = false
  host.dropStreams()
  await expect.poll(() => app.topics.$reachable.get()).toBe(false)
  host.set('progress:main', { steps: 2 })
  host.up = true
  dispatchEvent(new Event('online'))
  await expect.poll(steps).toBe(2)
  expect(app.topics.$reachable.get()).toBe(true)
})

test('a stream that the host has forgotten is replaced', async () => {
  const host = hostAtStep(1)
  const { app } = openTab()
  await expect.poll(() => app.topics.$stream.get()).toBeDefined()
  const { watch } = host.handlers
  host.handlers.watch = () => {
    host.handlers.watch = watch
    throw new Refusal('unknown-stream', 'No such stream')
  }
  const $view = app.topics.view('progress', 'main')
  await expect.poll(() => $view.get()?.steps).toBe(1)
})

test('a patch that does not fit brings a new snapshot', async () => {
  const host = hostAtStep(1)
  const { steps } = watchProgress()
  await expect.poll(steps).toBe(1)
  for (const stream of host.streams.values()) {
    stream.send({ type: 'patch', topic: 'progress:main', patch: [['=', ['no', 'such', 'path'], 1]] })
  }
  host.set('progress:main', { steps: 2 })
  await expect.poll(() => host.requests('watch')).toHaveLength(2)
  await expect.poll(steps).toBe(2)
})
