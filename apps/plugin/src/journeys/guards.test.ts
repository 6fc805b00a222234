import { request } from 'node:http'
import { post, sideChat } from '@side-assistant/harness'
import { API_PATH, EVENTS, LIMITS, newAssistantId, REQUESTS } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { onRc8, useStage } from './stage.ts'

const stage = useStage()

/** `fetch` would not let us choose the Host header. */
const statusOf = (name: string, headers: Record<string, string>) =>
  new Promise((resolve, reject) => {
    const options = {
      method: name === EVENTS ? 'GET' : 'POST',
      headers: { 'content-type': 'application/json', cookie: stage.dsh.cookie ?? '', ...headers },
    }
    const sent = request(`${stage.dsh.url}/${API_PATH}/${name}`, options, (response) => {
      resolve(response.statusCode)
      response.destroy()
    })
    sent.on('error', reject).end(name === EVENTS ? undefined : '{}')
  })

test.each([EVENTS, ...Object.keys(REQUESTS)])('%s refuses a foreign Host or Origin', async (name) => {
  expect(await statusOf(name, { host: 'other.example' })).toBe(403)
  expect(await statusOf(name, { origin: 'http://other.example' })).toBe(403)
  expect(await statusOf(name, { origin: stage.dsh.url })).toBeOneOf([200, 400, 404])
})

// rc.8 has no login.
test.each(onRc8 ? [] : [EVENTS, ...Object.keys(REQUESTS)])('%s is behind DSH’s login', async (name) => {
  expect(await statusOf(name, { cookie: '' })).toBe(401)
})

test('a stream is released when its reader leaves', async () => {
  for (let opened = 0; opened < LIMITS.streams + 5; opened++) expect(await statusOf(EVENTS, {})).toBe(200)
})

test('a question for a session that does not exist, or an assistant that was never made, creates nothing', async () => {
  await expect(sideChat(stage.dsh, { id: 'nowhere' }).send('Hello?')).rejects.toMatchObject({ code: 'not-found' })
  await expect(post(stage.dsh, 'stop', { assistant: newAssistantId() })).rejects.toMatchObject({
    code: 'unknown-assistant',
  })
  expect(Object.keys(stage.dsh.storedFiles()).filter((path) => path.includes('side-'))).toEqual([])
})
