import { createTimeline, readCall } from '@side-assistant/progress'
import { expect, test } from 'vitest'
import { concernAbout } from './concerns.ts'

test.each([
  ['ls', undefined],
  [`${'ls; '.repeat(600)}cat .env`, 'program'],
])('where commands run unasked, one that is too large to read does not (%#)', async (command, concern) => {
  const call = readCall({ id: '', name: 'bash', arguments: JSON.stringify({ command }) })
  const use = { ...call, cwd: '/', isKnown: true, isSandboxed: true, files: [], namesCredentials: async () => false }
  const host = { realPath: (_: string, path: string) => path }
  const situation = { host, sandbox: 'workspace-write', main: createTimeline(), readsCredentials: false }
  expect(await concernAbout(use, call, situation)).toBe(concern)
})
