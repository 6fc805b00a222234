import { createTimeline, readCall } from '@side-assistant/progress'
import { expect, test } from 'vitest'
import { concernAbout } from './concerns.ts'

/** With the permission to write in the workspace, beside a main agent that is idle. */
function concernOf(name: string, args: object, isSandboxed: boolean) {
  const call = readCall({ id: '', name, arguments: JSON.stringify(args) })
  const use = { ...call, cwd: '/', isKnown: true, isSandboxed, files: [], namesCredentials: async () => false }
  const host = { realPath: (_: string, path: string) => path }
  return concernAbout(use, call, { host, sandbox: 'workspace-write', main: createTimeline(), readsCredentials: false })
}

test.each([
  ['ls', undefined],
  [`${'ls; '.repeat(600)}cat .env`, 'program'],
])('where commands run unasked, one that is too large to read does not (%#)', async (command, concern) => {
  expect(await concernOf('bash', { command }, true)).toBe(concern)
})

test.each([
  ['await tools.read({ file_path: "a.txt" })', undefined],
  ['await import("node:fs")', 'program'],
  ['process.exit()', 'program'],
  ['await fetch(address)', 'program'],
])('outside a sandbox, a program asks if it reaches past its tools: %s', async (code, concern) => {
  expect(await concernOf('run_code', { code }, false)).toBe(concern)
})
