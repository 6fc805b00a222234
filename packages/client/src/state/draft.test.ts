import { type Catalog, LIMITS } from '@side-assistant/protocol'
import { expect, test, vi } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab } from '../testing/scene.tsx'
import { en } from '../text/en.ts'
import { uploadsOf } from './attachments.ts'
import { createDraft } from './draft.ts'

function openDraft(catalog: Partial<Catalog> = {}) {
  fakeHost().handlers.catalog = () => ({ models: [], permissions: [], ...catalog })
  const { session } = openTab()
  const id = session.create()
  return { ...createDraft(session, id, () => en), uploads: () => uploadsOf(session.attached.get(id) ?? []) }
}

const utf16 = (text: string) =>
  Uint8Array.from([...`\uFEFF${text}`].flatMap((it) => [it.charCodeAt(0), it.charCodeAt(0) >> 8]))
const swapped = (bytes: Uint8Array) => bytes.map((_, index) => bytes[index ^ 1] ?? 0)
const gif = (name: string) => new File(['GIF89a'.padEnd(300, ';')], name, { type: 'image/png' })

test('UTF-16 is read in either byte order, and measured as it is sent', async () => {
  const { attach, uploads } = openDraft()
  const long = 'a'.repeat(LIMITS.textFileBytes)
  const files = [utf16('第一行\r\ntwo'), swapped(utf16('第一行\r\ntwo')), utf16(long), utf16('字'.repeat(100_000))]
  await expect(attach(files.map((bytes, index) => new File([bytes], `${index}.txt`)))).rejects.toThrow(
    /^3.txt is larger/,
  )
  expect((await uploads()).files.map(({ text }) => text)).toEqual(['第一行\ntwo', '第一行\ntwo', long])
})

test.each([{ totalBytes: 700 }, { count: 2 }])('images past %j are refused when attached', async (limit) => {
  vi.stubGlobal('createImageBitmap', async () => ({ width: 1, height: 1, close() {} }))
  const { attach, uploads } = openDraft({
    imageLimits: { bytes: 500, side: 9, pixels: 81, totalBytes: 9000, count: 9, ...limit },
  })
  await expect(attach(['a', 'b', 'c'].map(gif))).rejects.toThrow('Send the rest with another')
  expect((await uploads()).images).toMatchObject([{ name: 'a', mediaType: 'image/gif' }, { name: 'b' }])
})

test('an image is refused when attached, if the host has no store for it', async () => {
  await expect(openDraft().attach([gif('a')])).rejects.toThrow('cannot store images')
})

test('a file that would crowd the model is told of when attached, and is not sent', async () => {
  const model = { provider: 'p', model: 'm' }
  const option = { ...model, providerName: 'P', name: 'M', efforts: [], images: false, contextTokens: 4000 }
  const { attach, send } = openDraft({ models: [option], defaultModel: model })
  await expect(attach([new File(['a'.repeat(9000)], 'a.log')])).rejects.toThrow('half of the model’s context')
  expect(() => send(vi.fn())).toThrow('half of the model’s context')
})

test('a question waits for the file that is still being read, and stays if that is refused', async () => {
  const { attach, send } = openDraft()
  const ask = vi.fn((_text: string, _files: object[]) => 'question')
  await attach([new File(['one'], 'a.txt')])
  await Promise.allSettled([attach([new File(['\0'], 'b.bin')]), send(ask)])
  expect(ask).not.toHaveBeenCalled()
  await Promise.all([attach([new File(['two'], 'c.txt')]), send(ask), send(ask)])
  expect(ask.mock.calls).toMatchObject([['a.txt, c.txt', [{ name: 'a.txt' }, { name: 'c.txt' }]]])
})
