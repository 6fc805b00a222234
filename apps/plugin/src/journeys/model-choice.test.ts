import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { post, type Session, sideChat, until } from '@side-assistant/harness'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { finishedSession, openPanel, type Panel } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const IN_HOUSE = { provider: 'in-house', model: 'own-model' }

beforeAll(async () => {
  const provider = {
    apiKeyEnv: 'DEEPSEEK_API_KEY',
    api: 'openai-completions',
    baseURL: stage.model.url,
    compat: { supportsDeveloperRole: false },
    models: [{ id: IN_HOUSE.model, name: 'Own Model', contextWindow: 200_000, maxTokens: 4096 }],
  }
  await stage.dsh.reconfigure({
    patch: [{ id: 'llm-pi-ai', config: { providers: { [IN_HOUSE.provider]: provider } } }],
  })
  await until('the second provider', async () =>
    JSON.stringify(await stage.dsh.rpc('llm.models', {})).includes(IN_HOUSE.model),
  )
})

const select = ({ id }: Session, model: object) => stage.dsh.rpc('session.selectModel', { sessionId: id, ...model })

/** The model and effort of the request that carried `question`. */
async function routeOf(question: string) {
  const { body } = await until(question, () => stage.model.requests(({ text }) => text.includes(question))[0])
  return [body.model, body.reasoning_effort]
}

async function pick({ button, choice }: Panel, name: string) {
  await button(/^Model: /).click()
  await choice(name).click()
  await button(new RegExp(`^Model: .*${name}`)).waitFor()
}

test('a pick holds beside sessions of one provider only, and an effort in the settings outranks it', async () => {
  const inHouse = await finishedSession(stage)
  const panel = await openPanel(stage)
  const { page, button, send, mainComposer, main } = panel
  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  await select(inHouse, IN_HOUSE)
  // That made it DSH's default too. Picking the first one back must not hide the pick.
  await select(main, { provider: defaultModel?.provider, model: defaultModel?.model })

  await pick(panel, 'DeepSeek-V4-Pro')
  await pick(panel, 'Max')
  await button('New assistant').click()
  await send('Remembered?')
  expect(await routeOf('Remembered?')).toEqual(['deepseek-v4-pro', 'max'])

  await post(stage.dsh, 'saveSettings', { overrides: { reasoningEffort: 'low' } })
  onTestFinished(async () => void (await post(stage.dsh, 'saveSettings', { overrides: {} })))
  await button('New assistant').click()
  await button('Model: DeepSeek-V4-Pro Low').waitFor()
  await send('As set?')
  expect(await routeOf('As set?')).toEqual(['deepseek-v4-pro', 'low'])

  await post(stage.dsh, 'saveSettings', { overrides: { reasoningEffort: 'off' } })
  await button('New assistant').click()
  await button('Model: DeepSeek-V4-Pro Off').waitFor()
  await send('Without thought?')
  expect(await routeOf('Without thought?')).toEqual(['deepseek-v4-pro', undefined])

  await page.evaluate((sessionId) => {
    localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId }))
    // As earlier releases stored it.
    localStorage.setItem('side-assistant.v1/model/last', '{"provider":"deepseek-official","model":"deepseek-v4-pro"}')
  }, inHouse.id)
  await page.reload()
  await panel.opener.waitFor()
  await mainComposer.fill('/side Confidential?')
  await mainComposer.press('Enter')
  expect(await routeOf('Confidential?')).toEqual([IN_HOUSE.model, undefined])
})

test('an assistant that was not asked yet names the model just picked for the main session, and uses it', async () => {
  const { page, button } = await openPanel(stage)
  const mainCard = page.locator('[data-composer-card]')
  await button(/^Model: DeepSeek-V4.*Flash/).waitFor()
  await mainCard.getByText(/DeepSeek-V4.*Flash/).click()
  await page.getByRole('menuitem').first().click()
  await page.getByText('Own Model').click()
  await button(/^Model: Own Model/).waitFor()
  await button('What is the agent working on?').click()
  expect(await routeOf('What is the agent working on?')).toEqual([IN_HOUSE.model, undefined])
})

test('a chat that comes back from its log stays with its provider', async () => {
  const main = await finishedSession(stage)
  await select(main, { provider: 'deepseek-official', model: 'deepseek-v4-pro' })
  await main.run('Go on.')
  const chat = sideChat(stage.dsh, main, { model: IN_HOUSE })
  await chat.ask('Between us?')
  await stage.dsh.stop()
  await rm(join(stage.dsh.home, 'side-assistant', `${chat.assistant}.json`))
  await stage.dsh.restart()
  await chat.ask('Still between us?')
  expect(await routeOf('Still between us?')).toEqual([IN_HOUSE.model, undefined])
})

test('a chat sends nothing to the provider that its main session has left, until its model is chosen again', async () => {
  const main = await finishedSession(stage)
  await select(main, { provider: 'deepseek-official', model: 'deepseek-v4-pro' })
  const panel = await openPanel(stage, main)
  await panel.ask('Before the move?')
  await select(main, IN_HOUSE)
  await panel.send('After the move?')
  await panel.region.getByText('moved to another provider').waitFor()
  expect(stage.model.requests('side')).toHaveLength(1)
  await pick(panel, 'Own Model')
  await panel.button('Retry').click()
  expect(await routeOf('After the move?')).toEqual([IN_HOUSE.model, undefined])
})
