import { newUuid } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { MAIN, type OpenChat, timesIn } from './chat.ts'

export function asking(open: OpenChat): void {
  test('the first question makes the assistant, and is answered from the main session', async () => {
    const chat = open()
    expect([(await chat.view()).exchanges, await chat.summary(), chat.traces()]).toEqual([[], undefined, []])
    await chat.ask('Which word?')
    expect(await chat.transcript()).toEqual(['Which word? | done | Side answer.'])
    expect(chat.requests()).toMatchObject([{ text: expect.stringContaining(MAIN.prompt) }])
    expect(await chat.summary()).toMatchObject({ title: 'Which word?', unread: true, temporary: false })
    await chat.post('markRead', {})
    expect((await chat.summary())?.unread).toBe(false)
  })

  test('a question sent again, at once or after its answer, is asked once', async () => {
    const [chat, id] = [open(), newUuid()]
    await Promise.all([chat.ask('Why?', id), chat.ask('Why?', id)])
    await chat.ask('Why?', id)
    expect([await chat.transcript(), chat.requests().length]).toEqual([['Why? | done | Side answer.'], 1])
  })

  test('questions asked during an answer wait in order, and only those can be withdrawn', async () => {
    const chat = open()
    const { question, release } = await chat.askAndHold('One?')
    const [, third] = [await chat.send('Two?'), await chat.send('Three?'), await chat.send('Four?')]
    expect((await chat.view()).queue.map(({ text }) => text)).toEqual(['Two?', 'Three?', 'Four?'])
    await expect(chat.post('withdraw', { question })).rejects.toMatchObject({ code: 'busy' })
    await chat.post('withdraw', { question: third })
    release()
    expect(await chat.transcript()).toEqual([
      'One? | done | Half',
      'Two? | done | Side answer.',
      'Four? | done | Side answer.',
    ])
  })

  test('Stop ends the request and keeps what was said, the queue goes on, and Retry names its question', async () => {
    const chat = open()
    const { question } = await chat.askAndHold('One?')
    await chat.send('Two?')
    await chat.post('stop', {})
    expect(await chat.transcript()).toEqual(['One? | stopped | Half', 'Two? | done | Side answer.'])
    await expect.poll(() => chat.requests().map(({ aborted }) => aborted)).toEqual([true, false])
    await chat.post('retry', { question })
    expect(await chat.transcript()).toEqual(['One? | done | Side answer.', 'Two? | done | Side answer.'])
    expect(chat.requests().at(-1)?.text.split('Two?').at(-1)).toContain('One?')
  })

  test('a failure shows its cause, and Retry, however often pressed, answers once in its place', async () => {
    const chat = open()
    chat.script({ error: 401 })
    const question = await chat.ask('What broke?')
    expect((await chat.view()).exchanges).toMatchObject([
      { state: 'failed', failure: { code: 'AUTH', message: expect.stringContaining('API key is invalid') } },
    ])
    await Promise.all([chat.post('retry', { question }), chat.post('retry', { question })])
    await chat.settled()
    await chat.post('retry', { question })
    expect(await chat.transcript()).toEqual(['What broke? | done | Side answer.'])
    expect(chat.requests().map((request) => timesIn(request, 'What broke?'))).toEqual([1, 1])
    await expect(chat.post('retry', { question: newUuid() })).rejects.toMatchObject({ code: 'not-found' })
  })
}
