import { expect, test } from 'vitest'
import { createMemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

test('a host killed before the log has gone leaves no question in the record, and the next one finishes', async () => {
  const { world, assistant, ask, erase } = await openScene()
  await ask('Where is the quince?')
  const left = [world.stored()]
  const { eraseChat } = world.host
  world.host.eraseChat = (...chat) => {
    left.push(world.stored())
    return eraseChat(...chat)
  }
  await erase({ assistant })
  expect(left.map(({ files }) => JSON.stringify(files.get(assistant)).includes('quince'))).toEqual([true, false])
  const next = createMemoryHost(left[1])
  await openScene({ world: next })
  expect([next.files.has(assistant), next.chats.has(assistant)]).toEqual([false, false])
})

test('an erased chat is not kept in memory', async () => {
  const { world, assistant, ask, erase } = await openScene()
  await ask('Where is the quince?')
  const { followers } = world.log(assistant)
  expect(followers.size).toBe(1)
  await erase({ assistant })
  expect(followers.size).toBe(0)
})
