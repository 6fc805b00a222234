import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import manifest from '../package.json' with { type: 'json' }

const built = (name: string) => readFileSync(new URL(`../dist/${name}`, import.meta.url), 'utf8')

test('the browser bundle is at most 65 kB of gzip', () => {
  expect(gzipSync(built('client.cjs')).length).toBeLessThanOrEqual(65_000)
})

test('the browser bundle requires only React', () => {
  expect([...new Set(built('client.cjs').match(/\brequire\(.*?\)/g))]).toEqual(['require("react")'])
})

test('the plugin needs nothing installed beside it', () => {
  expect(Object.keys(manifest).filter((key) => /^(?:peer|optional)?dependencies$/i.test(key))).toEqual([])
})
