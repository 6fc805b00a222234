import { posix } from 'node:path'
import { fuzz } from '@side-assistant/fuzz'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { formatAddress, parseAddress, TAB_GLOB } from './index.ts'

const CHAT = 'dsh-resource://sideassistant/chat'
const id = fc.oneof(fc.string({ unit: 'binary', minLength: 1 }), fc.constantFrom('.', '..', 'a+b c', '%', '/?#&='))

it('writes the documented form, which the tab glob matches', () => {
  const address = formatAddress({ child: 'a/b', parent: '会话 1' })
  expect(address).toBe(`${CHAT}/a%2Fb?parent=%E4%BC%9A%E8%AF%9D%201`)
  expect(posix.matchesGlob(address, TAB_GLOB)).toBe(true)
})

it('round-trips any ids', async () => {
  await fc.assert(
    fc.property(id, id, (child, parent) => {
      expect(parseAddress(formatAddress({ child, parent }))).toEqual({ child, parent })
    }),
    fuzz(),
  )
})

it('ignores query keys that it does not know', () => {
  expect(parseAddress(`${CHAT}/c?mode=x&parent=p`)).toEqual({ child: 'c', parent: 'p' })
})

it.each([
  'dsh-resource://subagentchat/session/c?parent=p&mode=continuable',
  'dsh-resource://sideassistant.example/chat/c?parent=p',
  'dsh-resource://user@sideassistant/chat/c?parent=p',
  'https://sideassistant/chat/c?parent=p',
  `${CHAT}/c/extra?parent=p`,
  `${CHAT}/c/?parent=p`,
  `${CHAT}/?parent=p`,
  `${CHAT}/c`,
  `${CHAT}/c?parent=`,
  `${CHAT}/c?parent=p&parent=p`,
  `${CHAT}/c?parent=p#fragment`,
  `${CHAT}/%E4?parent=p`,
  `${CHAT}/c?parent=%zz`,
  '',
  undefined,
])('refuses %s', (text) => {
  expect(parseAddress(text as string)).toBeUndefined()
})

it('names the id that no address can hold', () => {
  expect(() => formatAddress({ child: '', parent: 'p' })).toThrow(/^child must/)
  expect(() => formatAddress({ child: 'c', parent: '\ud800' })).toThrow(/^parent must/)
})
