import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { readOptions } from '../options.ts'
import { say } from '../request.ts'

test('with a key, requests go to the base URL as they are', async () => {
  const received: unknown[] = []
  await using server = createServer(async (request, response) => {
    received.push([request.url, request.headers['x-api-key'], await json(request)])
    const content = [
      { type: 'text', text: 'Looking.' },
      { type: 'tool_use', id: '1', name: 'find', input: { word: 'kiln' } },
    ]
    response.writeHead(received.length === 1 ? 200 : 402, { connection: 'close' }).end(JSON.stringify({ content }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const DEEPSEEK_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/anthropic/`
  const replier = readOptions([], { DEEPSEEK_API_KEY: 'key', DEEPSEEK_BASE_URL }).source?.open('a')
  const request = { model: 'm', max_tokens: 9, messages: [say('user', 'Why?')] }

  expect(await replier?.reply(request)).toEqual({ text: 'Looking.', calls: [{ name: 'find', args: { word: 'kiln' } }] })
  expect(received).toEqual([['/anthropic/v1/messages', 'key', request]])
  await expect(replier?.reply(request)).rejects.toThrow('402')
})

test('without a key or an option only the report can be had', () => {
  expect(() => readOptions([], {})).toThrow(/DEEPSEEK_API_KEY.*--program.*--person/s)
  expect(readOptions(['report'], {}).source).toBeUndefined()
})
