import { newUuid } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import type { OpenChat } from './chat.ts'

export function keeping(open: OpenChat): void {
  test('a new title holds, though it is given during an answer', async () => {
    const chat = open()
    const { release } = await chat.askAndHold('One?')
    await chat.post('rename', { title: ' 端口 ' })
    release()
    await chat.ask('Two?')
    await expect(chat.post('rename', { title: ' ' })).rejects.toMatchObject({ code: 'bad-request' })
    expect((await chat.summary())?.title).toBe('端口')
  })

  test('archiving stops the answer and the queue and keeps the chat, and unarchiving asks nothing', async () => {
    const chat = open()
    await chat.askAndHold('One?')
    const question = await chat.send('Two?')
    await chat.post('archive', { archived: true })
    expect(await chat.summary()).toMatchObject({ archived: true, answering: false })
    await chat.post('archive', { archived: false })
    expect(await chat.transcript()).toEqual(['One? | stopped | Half', 'Two? | stopped'])
    expect((await chat.summary())?.archived).toBe(false)
    await expect.poll(chat.requests).toMatchObject([{ aborted: true }])
    await chat.post('retry', { question })
    expect(await chat.transcript()).toEqual(['One? | stopped | Half', 'Two? | done | Side answer.'])
  })

  test('a question brings an archived chat back, with its history', async () => {
    const chat = open()
    await chat.ask('One?')
    await chat.post('archive', { archived: true })
    await chat.ask('Two?')
    expect((await chat.summary())?.archived).toBe(false)
    expect(chat.requests().at(-1)?.text).toMatch(/One\?.*Side answer\..*Two\?/s)
  })

  test('erasing in the middle of an answer ends it and leaves nothing, and spares the chat beside it', async () => {
    const [chat, other, asked, queued] = [open(), open(), newUuid(), newUuid()]
    await other.ask('Mine?')
    await chat.askAndHold(asked)
    await chat.send(queued)
    expect([await chat.isErased(), chat.traces().length > 1]).toEqual([false, true])
    await Promise.all([chat.post('erase', {}), chat.post('erase', {})])
    expect([await chat.isErased(), await chat.summary(), chat.traces(asked, queued)]).toEqual([true, undefined, []])
    await expect.poll(chat.requests).toMatchObject([{ aborted: true }])
    expect(await other.transcript()).toEqual(['Mine? | done | Side answer.'])
  })

  test('nothing that comes late brings an erased chat back', async () => {
    const chat = open()
    const question = await chat.ask('One?')
    await chat.post('erase', {})
    const late = await Promise.allSettled([
      chat.send('Two?'),
      chat.post('retry', { question }),
      chat.post('rename', { title: 'Back' }),
      chat.post('archive', { archived: false }),
    ])
    expect(late).toMatchObject(Array(4).fill({ reason: { code: 'unknown-assistant' } }))
    expect([(await chat.view()).exchanges, chat.traces()]).toEqual([[], []])
  })

  test('a temporary chat is marked, keeps its log from the provider, and can be erased when archived', async () => {
    const chat = open({ temporary: true })
    await chat.ask('Between us?')
    expect([await chat.summary(), ...chat.requests()]).toMatchObject([{ temporary: true }, { uploadsLog: false }])
    await chat.post('archive', { archived: true })
    await chat.post('erase', {})
    expect(chat.traces()).toEqual([])
  })
}
