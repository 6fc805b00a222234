import { post, sideChat, viewWhen } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { copyOfHome, useStage } from './stage.ts'

const stage = useStage({ home: await copyOfHome('home-format-1'), images: true })
const main = { id: 'session-8e58cac2-b466-47a3-ab36-eff461795bda' }

test('a home in state format 1 opens whole, and its chats go on', async () => {
  const { dsh, model } = stage
  expect(await viewWhen(dsh, 'settings:')).toMatchObject({
    overrides: { label: 'Buddy', denyTools: ['glob'] },
    problems: [],
  })
  const { assistants } = await viewWhen(dsh, `session:${main.id}`)
  const listed = Object.values(assistants).sort((a, b) => a.createdAt - b.createdAt)
  expect(listed).toMatchObject([
    {
      title: '我的助手',
      history: 'transcript',
      model: { model: 'scripted-vision', reasoningEffort: 'low' },
      unread: true,
    },
    { title: 'Anything else?', archived: true, fullTools: true, permission: 'workspace-write' },
    { title: 'Cut short?', temporary: true, answering: false },
  ])
  const [kept, archived, killed] = listed.map(({ id }) => sideChat(dsh, main, {}, id))

  const { exchanges } = await kept.view()
  expect(exchanges).toMatchObject([
    {
      question: { text: 'Which word?', files: ['notes.txt'], images: [{ name: 'dot.png' }] },
      steps: [{ calls: [{ name: 'recall_step', state: 'done' }] }, { text: 'It picked **marzipan** (step 1).' }],
      mainStep: 1,
    },
    { question: { text: '为什么？' }, state: 'done', steps: [{ text: '因为它很甜。' }] },
  ])
  const attachmentId = exchanges[0]?.question?.images[0]?.attachmentId ?? ''
  expect((await post(dsh, 'image', { ...kept, attachmentId })).data).toMatch(/^iVBOR/)
  expect((await archived.view()).exchanges).toMatchObject([{ question: { text: 'Anything else?' }, state: 'done' }])
  expect((await killed.view()).exchanges).toMatchObject([
    { question: { text: 'Cut short?' }, state: 'failed' },
    { question: { text: 'Still queued?' }, state: 'failed', unsent: true },
  ])

  expect((await kept.ask('And now?')).state).toBe('done')
  // Its earlier briefings did not cover the whole run, so it is briefed afresh.
  expect(model.requests('side')[0]?.text).toMatch(/Which word\?.*因为它很甜.*history="transcript" whole>.*And now\?$/s)
})
