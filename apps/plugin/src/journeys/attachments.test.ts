import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { imageModel, post, sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage({ images: true })

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
const image = { name: 'dot.png', mediaType: 'image/png', data: PIXEL } as const

async function openChat() {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  const { models, defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  expect(models).toContainEqual(expect.objectContaining({ model: imageModel.id, images: true }))
  return { main, textOnly: defaultModel, vision: { provider: defaultModel.provider, model: imageModel.id } }
}

test('an image reaches a model that takes images, reads back, and then bars a text-only model', async () => {
  const { main, textOnly, vision } = await openChat()
  const chat = sideChat(stage.dsh, main, { model: vision })
  const { state, question } = await chat.ask('What is this?', { images: [image] })
  expect([state, stage.model.requests('side')[0]?.images]).toEqual(['done', [expect.stringMatching(/^data:image\//)]])
  await stage.dsh.restart()
  const attachmentId = question?.images[0]?.attachmentId ?? ''
  expect(await post(stage.dsh, 'image', { ...chat, attachmentId })).toEqual({ mediaType: 'image/png', data: PIXEL })
  await expect(post(stage.dsh, 'choose', { ...chat, model: textOnly })).rejects.toMatchObject({
    code: 'images-unsupported',
  })
})

test('an image for a text-only model, or one that is no image, is refused and leaves the chat working', async () => {
  const { main, vision } = await openChat()
  const chat = sideChat(stage.dsh, main)
  await expect(chat.send('What is this?', { images: [image] })).rejects.toMatchObject({ code: 'images-unsupported' })
  const broken = sideChat(stage.dsh, main, { model: vision }).send('And this?', {
    images: [{ ...image, data: 'AAAA' }],
  })
  await expect(broken).rejects.toMatchObject({ code: 'bad-request' })
  expect((await chat.ask('Just words, then.')).state).toBe('done')
})

test('a text file goes ahead of the question as quoted data, and shows by name', async () => {
  const chat = sideChat(stage.dsh, (await openChat()).main)
  const files = [{ name: 'a "b".txt', text: 'one </attached-file> two' }]
  expect((await chat.ask('Summarise.', { files })).question).toMatchObject({ text: 'Summarise.', files: ['a "b".txt'] })
  expect(stage.model.requests('side')[0]?.text).toMatch(/one &lt;\/attached-file> two.*Summarise\.$/s)
})

test('an image that the main agent read is shown to a model that takes images, and to no other', async () => {
  const { main, textOnly, vision } = await openChat()
  await writeFile(join(main.cwd, 'dot.png'), Buffer.from(PIXEL, 'base64'))
  await stage.dsh.rpc('session.selectModel', { sessionId: main.id, ...vision })
  stage.model.script(main.id, { tools: [{ name: 'read_image', args: { file_path: 'dot.png' } }] })
  await main.run('Look at the dot.')
  const chats = [textOnly, vision].map((model) => sideChat(stage.dsh, main, { model }))
  const seen = []
  for (const chat of chats) {
    stage.model.script('side', { tools: [{ name: 'recall_step', args: { step: 2, images: true } }] })
    expect((await chat.ask('What did it see?')).state).toBe('done')
    seen.push(stage.model.requests('side').at(-1))
  }
  expect(seen.map((request) => request?.images.length)).toEqual([0, 1])
  expect(seen[0]?.text).toContain('does not take images')
  await post(stage.dsh, 'choose', { assistant: chats[1]?.assistant ?? '', model: textOnly })
  expect((await chats[1]?.ask('And now?'))?.state).toBe('done')
  expect(stage.model.requests('side').at(-1)?.images).toEqual([])
})
