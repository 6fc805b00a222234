import { expect, test } from 'vitest'
import { fakeHost } from '../testing/fake-host.ts'
import { openTab } from '../testing/scene.tsx'
import type { Features } from './features.ts'
import { addShortcut } from './shortcut.ts'

test.each<[string, KeyboardEventInit, boolean]>([
  ['Dvorak’s S', { key: 's', code: 'Semicolon', keyCode: 83, ctrlKey: true }, true],
  ['Dvorak’s O', { key: 'o', code: 'KeyS', keyCode: 79, ctrlKey: true }, false],
  ['Russian', { key: 'ы', code: 'KeyS', keyCode: 83, ctrlKey: true }, true],
  ['Greek with no key code', { key: 'σ', code: 'KeyS', ctrlKey: true }, true],
  ['Option and Dvorak’s S', { key: 'ß', code: 'Semicolon', keyCode: 83, metaKey: true }, true],
  ['Option and Dvorak’s O', { key: 'ø', code: 'KeyS', keyCode: 79, metaKey: true }, false],
  ['F4, whose key code is that of a small s', { key: 'F4', code: 'F4', keyCode: 115, ctrlKey: true }, false],
  ['AltGr', { key: '§', code: 'KeyS', keyCode: 83, ctrlKey: true, modifierAltGraph: true }, false],
  ['Ctrl+Alt as Polish AltGr', { key: 'ś', code: 'KeyS', keyCode: 83, ctrlKey: true }, false],
])('%s: %j is the shortcut: %s', (_, keys, isShortcut) => {
  fakeHost()
  addShortcut({ offer() {} } as unknown as Features, openTab().app)
  expect(!dispatchEvent(new KeyboardEvent('keydown', { altKey: true, cancelable: true, ...keys }))).toBe(isShortcut)
})
