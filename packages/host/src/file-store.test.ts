import { mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { createFileStore } from './index.ts'

async function scratchStore() {
  const home = await mkdtemp(join(tmpdir(), 'file-store-'))
  onTestFinished(() => rm(home, { recursive: true }))
  return { home, folder: join(home, 'state'), store: createFileStore(join(home, 'state')) }
}

test('listing and removing create nothing', async () => {
  const { home, store } = await scratchStore()
  await store.remove('a')
  expect([await store.names(), await readdir(home)]).toEqual([[], []])
})

test('a document reads back, also after an editor saved it with a BOM and CRLF', async () => {
  const { folder, store } = await scratchStore()
  await store.write('a', { text: '你好' })
  await writeFile(join(folder, 'b.json'), '\uFEFF{\r\n"text": "你好"\r\n}\r\n')
  expect(await store.names()).toEqual(['a', 'b'])
  expect([await store.read('a'), await store.read('b')]).toEqual([{ text: '你好' }, { text: '你好' }])
})

test.skipIf(process.platform === 'win32')('no other user can read a document', async () => {
  const { folder, store } = await scratchStore()
  await store.write('a', 'A waiting question')
  expect((await stat(join(folder, 'a.json'))).mode & 0o777).toBe(0o600)
})

test('removing takes the leftovers of a torn write too, and no other document', async () => {
  const { folder, store } = await scratchStore()
  await Promise.all([store.write('a', 1), store.write('ab', 2)])
  await writeFile(join(folder, 'a.json.tmp-123'), '{"te')
  await store.remove('a')
  expect(await readdir(folder)).toEqual(['ab.json'])
})
