import { expect, test } from 'vitest'
import { startDsh, startModel } from '../index.ts'

test('DSH’s own client for the Messages protocol gets a scripted answer', async () => {
  await using model = await startModel()
  const route = { api: 'anthropic-messages', baseURL: model.url, apiKeyEnv: 'DEEPSEEK_API_KEY', models: [{ id: 'm' }] }
  const patch = [
    { id: 'llm-pi-ai', config: { providers: { scripted: route } } },
    { id: 'agent-default-model', config: { provider: 'scripted', model: 'm' } },
  ]
  await using dsh = await startDsh({ model, patch })
  const session = await dsh.createSession()
  model.always(({ body, text }) => body.model === 'm' && text.includes('Which bird?'), 'A puffin.')
  await session.run('Which bird?')
  const replies = (await session.events()).filter(({ type }) => type === 'assistant/message')
  expect(replies).toMatchObject([{ data: { message: { content: [{ type: 'text', text: 'A puffin.' }] } } }])
}, 60_000)
