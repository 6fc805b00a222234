import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

test('a chat is continued only when it has an answer and is giving none', async () => {
  const { world, assistant, ask, send, idle, continueChat } = await openScene()
  world.reply = () => Promise.reject(new Error('no key'))
  await ask('Why?')
  await expect(continueChat({ assistant })).rejects.toMatchObject({ code: 'not-found' })

  const answer = Promise.withResolvers<string>()
  world.reply = () => answer.promise
  await send('Why not?')
  await expect(continueChat({ assistant })).rejects.toMatchObject({ code: 'busy' })
  answer.resolve('Because.')
  await idle()
  expect(await continueChat({ assistant })).toEqual({ session: 'continued' })
})
