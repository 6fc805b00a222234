import { expect, onTestFinished, test, vi } from 'vitest'
import { openSideAssistants } from '../index.ts'
import { createMemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

const MB = 1e6
const HASH = '3fa9c01d77be42a0'

/** A session that counts for about this much. */
function addSession(world: ReturnType<typeof createMemoryHost>, session: string, bytes: number) {
  const output = `${'0123456789 '.repeat(bytes / 44)}\ntag ${HASH}\n${'9876543210 '.repeat(bytes / 44)}`
  const log = world.log(session).work('Look.', { calls: [{ name: 'read', input: {}, output }] }, { text: 'Seen.' })
  log.endTurn()
  return log
}

test('the sessions seen longest ago go when the budget is full, and when it is lowered', async () => {
  const { world, preload, saveSettings } = await openScene({ config: { memoryMb: 20 } })
  const logs = ['a', 'b', 'c'].map((session) => addSession(world, session, 5 * MB))
  const kept = () => logs.map(({ followers }) => followers.size > 0)
  for (const session of ['a', 'b', 'c']) await preload({ session })
  expect(kept()).toEqual([false, true, true])
  await saveSettings({ overrides: { memoryMb: 16 } })
  expect(kept()).toEqual([false, false, true])
})

test('a session that is over the budget by itself is answered about, read once for that, and then let go', async () => {
  const world = createMemoryHost()
  const main = addSession(world, 'main', 10 * MB)
  const follow = vi.spyOn(world.host, 'follow')
  const scene = await openScene({ world, config: { memoryMb: 16 } })
  const question = `Which tag is ${HASH.slice(0, 8)}?`
  expect(await scene.ask(question)).toContain(HASH)
  expect(follow.mock.calls.filter(([session]) => session === 'main')).toHaveLength(1)
  await expect.poll(() => main.followers.size, { timeout: 5000 }).toBe(0)
}, 20_000)

test('a session that is over the budget is kept for as long as an answer about it takes', async () => {
  const world = createMemoryHost()
  addSession(world, 'main', 10 * MB)
  const follow = vi.spyOn(world.host, 'follow')
  const scene = await openScene({ world, config: { memoryMb: 16 } })
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true, advanceTimeDelta: 1 })
  onTestFinished(() => void vi.useRealTimers())
  const recalled = new Promise((resolve) => {
    world.reply = async ({ spec }) => {
      vi.advanceTimersByTime(5000)
      resolve(await spec.ownTools.find(({ name }) => name === 'recall_step')?.run({ step: 2 }))
      return 'An answer.'
    }
  })
  await scene.send('Why?')
  expect(await recalled).toMatchObject({ text: expect.stringContaining('Seen.') })
  expect(follow.mock.calls.filter(([session]) => session === 'main')).toHaveLength(1)
}, 20_000)

test.each([
  ['small objects in arguments', 50, 'insert', { rows: Array(3000).fill({}) }],
  ['many checks in a line', 450, 'bash', { command: Array(20).fill('tsc').join(';') }],
])(
  '%s count for more than their text',
  async (_, count, name, input) => {
    const { world, preload } = await openScene({ config: { memoryMb: 16 } })
    const log = world.log('a').work('Work.', ...Array(count).fill({ calls: [{ name, input }] }))
    await preload({ session: 'a' })
    expect(log.followers.size).toBe(0)
  },
  20_000,
)

test('the disk gets its share of the budget', async () => {
  const world = createMemoryHost()
  world.host.disk.keepWithin = vi.fn()
  await openScene({ world })
  expect(world.host.disk.keepWithin).toHaveBeenCalledWith(48 * MB)
})

/** Each log takes 100 slices of 10 ms, on a clock that the test moves. */
async function openBesideAgent() {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const { host } = createMemoryHost()
  const state = { isAtWork: true, slices: 0 }
  host.isAnyAgentAtWork = () => state.isAtWork
  host.follow = (_session, _onRecord, _fresh, giveWay) => {
    let isStopped = false
    async function read() {
      for (let left = 100; left > 0 && !isStopped; left--, await giveWay(10)) state.slices++
      return true
    }
    const stop = () => {
      isStopped = true
    }
    return { caughtUp: Promise.resolve().then(read), isStale: async () => false, stop }
  }
  const assistants = await openSideAssistants(host)
  onTestFinished(() => assistants.close())
  // The asynchronous advance takes a real turn of the event loop for each timer, which is slow on a busy machine.
  async function slicesAfter(ms: number) {
    for (let left = ms; left > 0; left -= 10) {
      vi.advanceTimersByTime(10)
      await new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)))
    }
    return state.slices
  }
  return { ...assistants, state, slicesAfter }
}

test('all reading ahead together takes a few percent of the time in which an agent works', async () => {
  const { watch, operations, state, slicesAfter } = await openBesideAgent()
  watch('run:a', () => {})
  const leaving = new AbortController()
  const preloading = operations.preload({ session: 'b' }, leaving.signal)
  expect(await slicesAfter(10_000)).toBeGreaterThan(20)
  expect(state.slices).toBeLessThan(40)
  state.isAtWork = false
  expect(await slicesAfter(20)).toBe(200)
  leaving.abort()
  await vi.advanceTimersByTimeAsync(20)
  await preloading
})

test('new work that can wait does not begin until the earlier slices are made up for', async () => {
  const { watch, operations, state, slicesAfter } = await openBesideAgent()
  state.isAtWork = false
  await operations.preload({ session: 'read' })
  state.isAtWork = true
  watch('run:a', () => {})
  await slicesAfter(10)
  const onPrepared = vi.fn()
  const preloading = operations.preload({ session: 'read' }).then(onPrepared)
  await slicesAfter(200)
  expect(onPrepared).not.toHaveBeenCalled()
  await slicesAfter(200)
  expect(onPrepared).toHaveBeenCalled()
  await preloading
})

test('a reading is not held back once a person waits for it', async () => {
  const { watch, slicesAfter } = await openBesideAgent()
  watch('run:a', () => {})
  expect(await slicesAfter(100)).toBe(1)
  watch('progress:a', () => {})
  expect(await slicesAfter(20)).toBe(100)
})

test('a reading stops when the last who wants it has gone', async () => {
  const { watch, operations, slicesAfter } = await openBesideAgent()
  const leaving = new AbortController()
  const run = watch('run:a', () => {})
  const preloading = operations.preload({ session: 'a' }, leaving.signal)
  run.stop()
  const before = await slicesAfter(1000)
  expect(before).toBeGreaterThan(1)
  leaving.abort()
  await preloading
  expect(await slicesAfter(1000)).toBe(before)
})
