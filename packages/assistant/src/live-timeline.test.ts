import { expect, test } from 'vitest'
import { createMemoryHost } from './testing/memory-host.ts'
import { openScene } from './testing/scene.ts'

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
