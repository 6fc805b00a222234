import { LIMITS, newAssistantId } from '@side-assistant/protocol'
import { expect, test, vi } from 'vitest'
import { openScene } from '../testing/scene.ts'

const vision = { model: { provider: 'memory', model: 'vision' } }
const image = (data: string) => ({ name: 'a.png', mediaType: 'image/png' as const, data })

test('images that are too large together are refused before any is stored', async () => {
  const scene = await openScene()
  const save = vi.spyOn(scene.world.host.images, 'save')
  const overHalf = image('A'.repeat(LIMITS.imageBytes * 0.7))
  await expect(scene.send('These?', { images: [overHalf, overHalf] }, vision)).rejects.toMatchObject({
    code: 'too-large',
  })
  expect(save).not.toHaveBeenCalled()
})

test('a chat gives its own images, and not another’s', async () => {
  const scene = await openScene()
  const other = newAssistantId()
  await scene.ask('This?', { images: [image('AAAA')] }, vision)
  await scene.ask('Hello?', {}, vision, other)
  const attachmentId = (await scene.chat()).exchanges[0]?.question?.images[0]?.attachmentId ?? ''
  expect(await scene.image({ assistant: scene.assistant, attachmentId })).toMatchObject({ data: 'AAAA' })
  await expect(scene.image({ assistant: other, attachmentId })).rejects.toMatchObject({ code: 'not-found' })
})
