import { newAssistantId } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { createMemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

async function sceneWithReminder(isHeld: boolean | undefined) {
  const world = createMemoryHost()
  const reminder = { id: 'r', kind: 'after', prompt: 'Check the deploy.', dueAt: 60_000 }
  const listeners = new Set<() => void>()
  world.host.reminders = async () => (isHeld === undefined ? undefined : isHeld ? [reminder] : [])
  world.host.onReminderChange = (listener) => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }
  const output = JSON.stringify({ ...reminder, scheduledAt: new Date(reminder.dueAt).toISOString() })
  world.log('main').work('Check later.', { calls: [{ name: 'schedule_create', input: {}, output }] })
  world.log('main').endTurn()
  const scene = await openScene({ world })
  function remove() {
    isHeld = false
    for (const listener of listeners) listener()
  }
  return { scene, remove, listeners, awaited: async () => (await scene.view('progress', 'main')).awaits }
}

test.each([
  ['has', true, 'reminder'],
  ['cannot tell of', undefined, 'reminder'],
  ['no longer has', false, undefined],
])('a reminder in a log is checked, where the host %s it', async (_, isHeld, awaits) => {
  expect(await (await sceneWithReminder(isHeld)).awaited()).toBe(awaits)
})

test('a reminder that is deleted is no longer awaited, and closing stops listening', async () => {
  const { scene, remove, listeners, awaited } = await sceneWithReminder(true)
  expect(await awaited()).toBe('reminder')
  remove()
  await expect.poll(awaited).toBeUndefined()
  await scene.close()
  expect(listeners.size).toBe(0)
})

test('two questions at once beside a session that another host has added to are both briefed on all of it', async () => {
  const scene = await openScene()
  await scene.ask('First?')
  const { host } = scene.world
  const { follow } = host
  const looks: (() => void)[] = []
  const readings: (() => void)[] = []
  const when = (waiting: (() => void)[]) => new Promise<void>((resolve) => waiting.push(resolve))
  host.follow = (session, onRecord, fresh, giveWay) => {
    if (session !== 'main') return follow(session, onRecord, fresh, giveWay)
    const caughtUp = when(readings).then(() => {
      scene.main.records.forEach(onRecord)
      return true
    })
    return { caughtUp, isStale: () => when(looks).then(() => true), stop() {} }
  }
  const other = await openScene({ world: scene.world })
  const ids = [newAssistantId(), newAssistantId()]
  const sent = Promise.all(ids.map((id) => other.send('What now?', {}, {}, id)))
  await expect.poll(() => readings.length).toBe(1)
  readings.pop()?.()
  await sent
  await expect.poll(() => looks.length).toBe(2)
  for (const look of looks) look()
  // The first reading ends, and any later one is still under way.
  await expect.poll(() => readings.length).toBeGreaterThan(0)
  readings[0]?.()
  await expect.poll(() => scene.world.asked.length).toBe(3)
  for (const { briefing } of scene.world.asked) expect(briefing).toContain('start with the lexer')
})

test.each(['before', 'after'])(
  'a turn with no end is over if its agent went idle %s its log was read',
  async (when) => {
    const world = createMemoryHost()
    const listeners = new Set<(session: string) => void>()
    world.host.isIdle = () => when === 'before'
    world.host.onIdle = (listener) => {
      listeners.add(listener)
      return () => listeners.delete(listener)
    }
    world.log('main').work('Fix the parser.', { text: 'Starting.' })
    const scene = await openScene({ world })
    if (when === 'after') {
      await scene.view('progress', 'main')
      for (const listener of listeners) listener('another')
      expect((await scene.view('progress', 'main')).state).toBe('running')
      for (const listener of listeners) listener('main')
    }
    expect((await scene.view('progress', 'main')).state).toBe('idle')
  },
)
