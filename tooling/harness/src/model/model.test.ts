import { afterEach, beforeEach, expect, test } from 'vitest'
import { type Model, startModel } from '../index.ts'

let model: Model
beforeEach(async () => {
  model = await startModel()
})
afterEach(() => model.stop())

async function ask(sessionId: string, ...contents: string[]): Promise<string> {
  const response = await fetch(`${model.url}/chat/completions`, {
    method: 'POST',
    headers: { 'x-deepseek-harness-session-id': sessionId },
    body: JSON.stringify({ model: 'm', messages: contents.map((content) => ({ role: 'user', content })) }),
  })
  return response.text()
}

test('uses queued replies once each, then the standing one, then the default', async () => {
  const undo = model.always('side', 'standing')
  model.script('side', 'first', 'second')
  expect(await ask('main-1', 'q')).toContain('Done.')
  for (const text of ['first', 'second', 'standing', 'standing']) expect(await ask('side-1', 'q')).toContain(text)
  undo()
  expect(await ask('side-1', 'q')).toContain('Side answer.')
})

test('waits for the next matching request, not an earlier one', async () => {
  await ask('side-1', 'old')
  const next = model.next('side')
  await ask('main-1', 'other')
  await ask('side-1', 'new')
  expect((await next).text).toBe('new')
})

test('counts as cached only a prefix that ends where an earlier request ended', async () => {
  const usage = async (...contents: string[]) =>
    JSON.parse((await ask('s', ...contents)).match(/"usage":(\{.*?\})/)?.[1] ?? '')
  const first = await usage('a', 'b')
  expect(first.prompt_cache_hit_tokens).toBe(0)
  expect((await usage('a', 'b', 'c')).prompt_cache_hit_tokens).toBe(first.prompt_tokens)
  expect((await usage('a', 'changed', 'c')).prompt_cache_hit_tokens).toBe(0)
})

test('never splits a character between chunks', async () => {
  model.script('s', { text: '😀好', chunkSize: 1 })
  expect((await ask('s', 'q')).match(/(?<="content":").*?(?=")/g)).toEqual(['😀', '好'])
})

test('names the cause when a responder throws', async () => {
  model.script('s', () => {
    throw new Error('no such step')
  })
  expect(await ask('s', 'q')).toContain('no such step')
})
