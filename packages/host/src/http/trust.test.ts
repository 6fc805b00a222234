import { expect, test } from 'vitest'
import { isTrusted } from '../index.ts'

const trusted = ['box.lan', 'Proxy.example:8443']

test.each([
  { host: '127.0.0.1:3080' },
  { host: 'localhost:3080', origin: 'http://localhost:3080' },
  { host: '[::1]:3080' },
  { host: 'box.lan:9000' },
  { host: 'proxy.example:8443', origin: 'https://proxy.example:8443' },
])('%j is trusted', (headers) => {
  expect(isTrusted(new Headers(headers), trusted)).toBe(true)
})

test.each([
  {},
  { host: 'other.example' },
  { host: '127.0.0.1.other.example' },
  { host: 'other.example@127.0.0.1' },
  { host: 'proxy.example:9000' },
  { host: '127.0.0.1:3080', origin: 'http://other.example' },
  { host: '127.0.0.1:3080', origin: 'http://127.0.0.1:9999' },
  { host: '127.0.0.1:3080', origin: 'null' },
  { host: '127.0.0.1:3080', 'sec-fetch-site': 'cross-site' },
])('%j is refused', (headers) => {
  expect(isTrusted(new Headers(headers), trusted)).toBe(false)
})
