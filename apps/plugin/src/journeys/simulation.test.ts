import { post, sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

// What only DSH 0.2.3 has, as read from its source.
const stage = useStage({}, { dsh023: true })

test('the model is selected without a listener', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  const chat = sideChat(stage.dsh, main)
  await chat.ask('First?')
  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  await post(stage.dsh, 'choose', { ...chat, model: { provider: defaultModel.provider, model: 'deepseek-v4-pro' } })
  expect((await chat.ask('Second?')).state).toBe('done')
  expect(stage.model.requests('side').map(({ body }) => body.model)).toEqual([defaultModel.model, 'deepseek-v4-pro'])
})

test.each([false, true])('with fullTools %s, it is not told to continue independent work', async (fullTools) => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await sideChat(stage.dsh, main, { fullTools }).ask('Who are you?')
  const [side] = stage.model.requests('side')
  expect(stage.model.requests(main.id)[0]?.text).toContain('independent work')
  expect(side?.text).not.toContain('independent work')
  expect(side?.messages.at(-1)?.text).toBe('Who are you?')
})
