import { expect, test } from 'vitest'
import { deniesTool, readSettings } from './index.ts'

test('settings are read as people type them', () => {
  const typed = {
    reasoningEffort: ' Off',
    history: 'Transcript',
    denyTools: ['bash，write、 edit', 'ｍｃｐ__desk__＊', null],
    label: null,
  }
  expect(readSettings(typed)).toEqual({
    settings: { reasoningEffort: 'off', history: 'transcript', denyTools: ['bash', 'write', 'edit', 'mcp__desk__*'] },
    faults: [],
  })
  expect(readSettings({ denyTools: 'bash; write' }).settings).toEqual({ denyTools: ['bash', 'write'] })
})

test('a bad key is named, and leaves the others standing', () => {
  const { settings, faults } = readSettings({ reasoningEffort: 'hihg', denyTools: ['bash'], histroy: 'none' })
  expect(settings).toEqual({ denyTools: ['bash'] })
  expect(faults.map(({ key }) => key)).toEqual(['reasoningEffort', 'histroy'])
})

test.each([
  ['mcp__desk__*', 'MCP__desk__close', true],
  ['mcp__desk__*', 'mcp__desktop__close', false],
  ['*__delete*', 'mcp__files__delete_all', true],
  ['web*search', 'web_search_x', false],
  ['re*ead', 'read', false],
  ['*', 'bash', true],
  ['bas', 'bash', false],
  ['b.sh', 'bash', false],
])('%s denies %s: %s', (pattern, tool, isDenied) => {
  expect(deniesTool([pattern], tool)).toBe(isDenied)
})

test.each([
  '[bash, mcp__desk__*]',
  '["bash", "mcp__desk__*"]',
  '“bash”、`mcp__desk__*`。',
  'bash\u200b | mcp__desk__*',
])('denyTools may be pasted as %s', (denyTools) =>
  expect(readSettings({ denyTools }).settings.denyTools).toEqual(['bash', 'mcp__desk__*']),
)
