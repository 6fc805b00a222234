import { readFileSync } from 'node:fs'
import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { expect, test, vi } from 'vitest'
import manifest from '../package.json' with { type: 'json' }

const built = (name: string) => readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8')

test('the first load is at most 90 kB of gzip', () => {
  expect(gzipSync(built('client.cjs')).length).toBeLessThanOrEqual(90_000)
})

test('the first load is one file, which requires only React', () => {
  const require = vi.fn(() => ({}))
  const load = vi.fn(({ factory }) => factory(require))
  // With no `document`, it would throw if it asked for a part.
  runInNewContext(built('client.cjs'), { window: { __ModuleLoader__: { load } } })
  expect(new Set(require.mock.calls.flat())).toEqual(new Set(['react']))
  expect(Object.keys(load.mock.results[0]?.value)).toEqual(['apply', 'inject'])
})

test('the plugin needs nothing installed beside it', () => {
  expect(Object.keys(manifest).filter((key) => /^(?:peer|optional)?dependencies$/i.test(key))).toEqual([])
})

test.each([
  ['NOTICES.browser.txt', ['katex', 'marked', 'nanostores', 'preact', 'valibot']],
  ['NOTICES.host.txt', ['diff', 'ignore', 'lodash.sortby', 'unbash', 'valibot']],
])('%s has the licences of the libraries in its bundle', (file, libraries) => {
  const notices = built(file).split(/^-{80}\n\n/m)
  for (const library of libraries) expect(notices.find((it) => it.startsWith(`${library} `))).toMatch(/copyright/i)
})
