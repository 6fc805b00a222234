import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test('a chat is continued only when it has an answer and is giving none', async () => {
  const { world, assistant, ask, send, idle, continueChat } = await openScene()
  world.reply = () => Promise.reject(new Error('no key'))
  await ask('Why?')
  await expect(continueChat({ assistant })).rejects.toMatchObject({ reason: 'unanswered' })

  const answer = Promise.withResolvers<string>()
  world.reply = () => answer.promise
  await send('Why not?')
  await expect(continueChat({ assistant })).rejects.toMatchObject({ code: 'busy' })
  answer.resolve('Because.')
  await idle()
  expect(await continueChat({ assistant })).toEqual({ session: 'continued' })
})

test('two presses at once make one session, and a later press another', async () => {
  const { world, assistant, ask, continueChat } = await openScene()
  let made = 0
  world.host.startSession = async () => `copy ${++made}`
  await ask('Why?')
  const press = async () => (await continueChat({ assistant })).session
  expect([...(await Promise.all([press(), press()])), await press()]).toEqual(['copy 1', 'copy 1', 'copy 2'])
})

test('a chat whose log is damaged says so', async () => {
  const { world, assistant, ask, close } = await openScene()
  await ask('Why?')
  await close()
  world.unreadable.add(assistant)
  const { continueChat } = await openScene({ world })
  await expect(continueChat({ assistant })).rejects.toMatchObject({ reason: 'log-unreadable' })
})
