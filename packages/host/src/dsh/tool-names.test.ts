import { expect, test } from 'vitest'
import { isWithheld, KNOWN_TOOLS } from './tool-names.ts'

// They come from plugins of DSH that its standard preset does not have.
test.each(['terminal_open', 'terminal_send', 'cordis_define', 'cordis_run'])('%s is withheld', (name) => {
  expect(isWithheld(name)).toBe(true)
})

test('no tool is both known and withheld', () => {
  expect([...KNOWN_TOOLS].filter(isWithheld)).toEqual([])
})
