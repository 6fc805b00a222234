import { newUuid } from '@side-assistant/protocol'
import { beforeAll, expect, test } from 'vitest'
import { ASKS_TO_WRITE, newWrite, type OpenChat, timesIn } from './chat.ts'

/** Runs before the restart, and gives what is to run after it. */
type Story = (open: OpenChat) => Promise<() => Promise<void>>

const INTERRUPTED = { state: 'failed', failure: { code: 'interrupted' } }

const STORIES: Record<string, Story> = {
  async 'a chat is as it was, knows its questions, and goes on from its last request'(open) {
    const chat = open()
    const question = await chat.ask('One?')
    const shown = async () => [{ hasJobs: false, ...(await chat.summary()) }, (await chat.view()).exchanges]
    const before = await shown()
    return async () => {
      expect(await shown()).toEqual(before)
      await chat.ask('One?', question)
      await chat.ask('Two?')
      const [first, second, ...more] = chat.requests().map(({ text }) => text)
      expect([second?.slice(0, first?.length), more]).toEqual([first, []])
    }
  },

  async 'a stopped and a failed answer stay so, and Retry answers each'(open) {
    const chat = open()
    const { question: stopped } = await chat.askAndHold('One?')
    await chat.post('stop', {})
    chat.script({ error: 401 })
    const failed = await chat.ask('Two?')
    return async () => {
      expect(await chat.transcript()).toEqual(['One? | stopped | Half', 'Two? | failed'])
      expect((await chat.view()).exchanges[1]?.failure?.code).toBe('AUTH')
      for (const question of [stopped, failed]) await chat.post('retry', { question })
      expect(await chat.transcript()).toEqual(['One? | done | Side answer.', 'Two? | done | Side answer.'])
    }
  },

  async 'the answer under way and the queue wait for Retry, and a withdrawn question stays away'(open) {
    const chat = open()
    const questions = [(await chat.askAndHold('One?')).question, await chat.send('Two?')]
    await chat.post('withdraw', { question: await chat.send('Three?') })
    return async () => {
      const { exchanges, queue } = await chat.settled()
      expect(exchanges).toMatchObject([INTERRUPTED, { ...INTERRUPTED, unsent: true }])
      expect([exchanges[0]?.unsent, queue, chat.requests().length]).toEqual([undefined, [], 1])
      for (const question of questions) await chat.post('retry', { question })
      expect(await chat.transcript()).toEqual(['One? | done | Side answer.', 'Two? | done | Side answer.'])
      expect(['One?', 'Two?'].map((words) => timesIn(chat.requests().at(-1), words))).toEqual([1, 1])
    }
  },

  async 'a waiting approval is void and its call has not run, and Retry asks for it again'(open) {
    const [chat, { path, reply }] = [open(ASKS_TO_WRITE), newWrite()]
    chat.script(reply)
    const question = await chat.send('Write it.')
    const { id: approval } = await chat.approval()
    return async () => {
      const { approvals, exchanges } = await chat.settled()
      expect([approvals, exchanges]).toMatchObject([[], [INTERRUPTED]])
      // A killed host may not have saved the call.
      expect(exchanges[0]?.steps.flatMap(({ calls }) => calls).filter(({ state }) => state !== 'failed')).toEqual([])
      await expect(chat.post('decide', { approval, allow: true })).rejects.toMatchObject({ code: 'not-found' })
      chat.script(reply)
      await chat.post('retry', { question })
      const again = await chat.approval()
      expect(chat.main.read(path)).toBeUndefined()
      await chat.post('decide', { approval: again.id, allow: true })
      expect([await chat.transcript(), chat.main.read(path)]).toEqual([['Write it. | done | Side answer.'], 'Noted.'])
    }
  },

  async 'an allowed and a rejected call show as they ended'(open) {
    const [chat, first, second] = [open(ASKS_TO_WRITE), newWrite(), newWrite()]
    chat.script(first.reply, second.reply)
    await chat.send('Write both.')
    for (const allow of [true, false]) await chat.post('decide', { approval: (await chat.approval()).id, allow })
    await chat.settled()
    return async () => {
      const calls = (await chat.view()).exchanges[0]?.steps.flatMap((step) => step.calls)
      expect(calls?.map(({ state, input }) => [state, chat.main.read(input)])).toEqual([
        ['done', 'Noted.'],
        ['failed', undefined],
      ])
      expect(await chat.summary()).toMatchObject(ASKS_TO_WRITE)
    }
  },

  // Apart from other changes, since each saves the whole record.
  async 'a new title is still there'(open) {
    const chat = open()
    await chat.ask('One?')
    await chat.post('rename', { title: 'Mine' })
    return async () => expect((await chat.summary())?.title).toBe('Mine')
  },

  async 'an archived chat is so still, and can be unarchived and asked'(open) {
    const chat = open()
    await chat.askAndHold('One?')
    await chat.send('Two?')
    await chat.post('archive', { archived: true })
    return async () => {
      expect(await chat.summary()).toMatchObject({ archived: true })
      expect(await chat.transcript()).toEqual(['One? | stopped | Half', 'Two? | stopped'])
      await chat.post('archive', { archived: false })
      expect(await chat.summary()).toMatchObject({ archived: false })
      await chat.ask('Three?')
      expect(chat.requests().map((request) => timesIn(request, 'Two?'))).toEqual([0, 0])
    }
  },

  async 'an erased chat stays erased'(open) {
    const [chat, secret] = [open(), newUuid()]
    await chat.askAndHold(secret)
    await chat.post('erase', {})
    return async () => {
      await expect(chat.post('erase', {})).rejects.toMatchObject({ code: 'unknown-assistant' })
      expect([await chat.isErased(), await chat.summary(), chat.traces(secret)]).toEqual([true, undefined, []])
    }
  },

  async 'a temporary chat is still there and still temporary'(open) {
    const chat = open({ temporary: true })
    await chat.ask('One?')
    return async () => {
      await chat.ask('Two?')
      expect([(await chat.summary())?.temporary, (await chat.transcript()).length]).toEqual([true, 2])
      expect(chat.requests().map(({ uploadsLog }) => uploadsLog)).toEqual([false, false])
    }
  },

  async 'a chat that was cut off in an answer can be erased without being opened'(open) {
    const [chat, secret] = [open({ temporary: true }), newUuid()]
    await chat.askAndHold(secret)
    return async () => {
      await chat.post('erase', {})
      expect([await chat.summary(), chat.traces(secret)]).toEqual([undefined, []])
    }
  },
}

/** A real host takes seconds to start, so all the stories share one restart. */
export function restarting(open: OpenChat, restart: () => Promise<void>): void {
  const sequels = new Map<string, () => Promise<void>>()
  beforeAll(async () => {
    for (const [title, story] of Object.entries(STORIES)) {
      // A fault before the restart fails its own test only.
      sequels.set(title, await story(open).catch((error) => () => Promise.reject(error)))
    }
    await restart()
  })
  for (const title of Object.keys(STORIES)) test(title, () => sequels.get(title)?.())
}
