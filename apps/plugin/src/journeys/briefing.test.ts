import { post, sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage()

test('a main session is read from its stored log without being woken', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Remember the word marzipan.')
  await stage.dsh.restart()
  const logOf = () => Object.entries(stage.dsh.storedFiles()).find(([path]) => path.includes(main.id))?.[1]
  const before = logOf()
  expect(await sideChat(stage.dsh, main).ask('Which word?')).toMatchObject({ state: 'done', mainStep: 1 })
  expect(stage.model.requests('side')[0]?.text).toContain('marzipan')
  await stage.dsh.restart()
  expect(before).toContain('marzipan')
  expect(logOf()).toBe(before)
})

test('the persona is plain text, and the request has no effort spent on thinking', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await post(stage.dsh, 'saveSettings', {
    overrides: { persona: 'Talk like {{ a.pirate }}.', denyTools: ['glob', 'nonesuch'] },
  })
  await sideChat(stage.dsh, main).ask('Who are you?')
  await post(stage.dsh, 'saveSettings', { overrides: {} })
  const [request] = stage.model.requests('side')
  expect(request?.messages[0]?.text).toMatch(/^Talk like \{\{ a\.pirate \}\}\./)
  expect(request?.tools).toContain('grep')
  expect(request?.tools).not.toContain('glob')
  expect(request?.body.thinking).toEqual({ type: 'disabled' })
})
