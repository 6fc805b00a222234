import { setTimeout } from 'node:timers/promises'
import { seed } from '@side-assistant/fuzz'
import { post, sideChat, viewWhen } from '@side-assistant/harness'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage()

const ACTIONS = ['create', 'ask', 'answer', 'archive', 'erase', 'settings'] as const
const ROUNDS = Number(process.env.KILL_ROUNDS ?? ACTIONS.length)

/** Of the time that the action takes, the share after which the host is killed. */
const moments = await fc.sample(fc.noBias(fc.integer({ min: 0, max: 100 })), { seed, numRuns: ROUNDS })
const rounds = moments.map((percent, index) => ({ index, percent, action: ACTIONS[index % ACTIONS.length] }))

test.each(rounds)('round $index: kill -9 at $percent% of $action loses nothing', async ({ index, percent, action }) => {
  const { dsh, model } = stage
  const main = await dsh.createSession()
  await main.run('Say hello.')
  const chat = sideChat(dsh, main)
  // Its request also makes DSH write the main log.
  await sideChat(dsh, main).ask('A bystander?')
  const before = action === 'create' ? [] : [(await chat.ask('Before?')).question?.text]
  const questions = ['One?', 'Two?'].map((text) => ({ text, id: crypto.randomUUID() }))
  const askAll = async () => {
    for (const { text, id } of questions) await chat.send(text, { id })
  }
  await post(dsh, 'saveSettings', { overrides: { label: 'old' } })
  const slowly = model.always('side', { text: 'word '.repeat(40), chunkSize: 5, paceMs: 5 })

  let accepted = false
  const act = {
    archive: () => post(dsh, 'archive', { ...chat, archived: true }),
    erase: () => post(dsh, 'erase', chat),
    settings: () => post(dsh, 'saveSettings', { overrides: { label: `new ${index}` } }),
  }[action as string]
  const acting = (act ?? askAll)().then(
    () => {
      accepted = true
    },
    () => {},
  )
  // The random moment is what is being tested, so this is a sleep.
  await setTimeout((percent * (action === 'answer' ? 500 : action === 'erase' ? 60 : 25)) / 100)
  await dsh.kill()
  await acting
  slowly()
  await dsh.restart()

  const settings = await viewWhen(dsh, 'settings:')
  const summary = (await viewWhen(dsh, `session:${main.id}`)).assistants[chat.assistant]
  expect(settings.problems).toEqual([])
  const labels = action === 'settings' ? [`new ${index}`, ...(accepted ? [] : ['old'])] : ['old']
  expect(labels).toContain(settings.overrides.label)
  if (action === 'archive' && accepted) expect(summary?.archived).toBe(true)
  if (action === 'erase' && (accepted || !summary)) {
    expect(
      Object.entries(dsh.storedFiles()).flatMap((file) => (file.join().includes(chat.assistant) ? file[0] : [])),
    ).toEqual([])
    return
  }

  // The browser sends again whatever was not accepted.
  if (act || !accepted) await askAll()
  await chat.idle()
  for (const { id, state } of (await chat.view()).exchanges) {
    if (state !== 'done') await post(dsh, 'retry', { ...chat, question: id })
    await chat.idle()
  }
  const { exchanges } = await chat.view()
  expect(exchanges.map(({ question, state }) => [question?.text, state]).sort()).toEqual(
    [...before, 'One?', 'Two?'].map((text) => [text, 'done']),
  )
  await chat.ask('After?')
  const asked =
    model
      .requests(chat.assistant)
      .at(-1)
      ?.messages.map(({ text }) => text) ?? []
  expect(asked.filter((text) => /^\w+\?$/.test(text)).sort()).toEqual(['After?', ...before, 'One?', 'Two?'])
})
