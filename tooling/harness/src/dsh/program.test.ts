import { mkdtempDisposable, readdir, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { execa } from 'execa'
import { expect, test } from 'vitest'

/** On a machine with an empty cache and no program on its PATH. */
async function chooseWithoutPip(variables: Record<string, string> = {}) {
  await using cache = await mkdtempDisposable(join(tmpdir(), 'no-pip-'))
  const script = `console.log((await (await import('${new URL('../index.ts', import.meta.url)}')).ensureProgram()).release)`
  const env = { PATH: cache.path, XDG_CACHE_HOME: cache.path, ...variables }
  const run = await execa(process.execPath, ['--input-type=module', '-e', script], {
    env,
    extendEnv: false,
    reject: false,
  })
  expect((await readdir(cache.path, { recursive: true })).filter((path) => path.includes('dsh-0.2'))).toEqual([])
  return run
}

test('without pip the default gives way to rc.8, and says so', async () => {
  const { stdout, stderr } = await chooseWithoutPip()
  expect(stdout).toBe('0.1.0-rc.8')
  expect(stderr).toMatch(/pip is not installed\s+Using DSH 0\.1\.0-rc\.8 instead/)
})

test.each([
  ['0.2.1-rc.2', /could not be fetched: pip is not installed/],
  ['0.2', /DSH_RELEASE is "0.2". It can be 0\.2\.1-rc\.2 or 0\.1\.0-rc\.8/],
])('DSH_RELEASE=%s is never swapped for another release', async (DSH_RELEASE, cause) => {
  const { exitCode, stderr } = await chooseWithoutPip({ DSH_RELEASE })
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(cause)])
})

test('DSH_BIN overrides DSH_RELEASE', async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'other-dsh-'))
  const DSH_BIN = join(folder.path, 'dsh')
  await writeFile(DSH_BIN, '#!/bin/sh\necho 9.9.9\n', { mode: 0o755 })
  expect((await chooseWithoutPip({ DSH_BIN, DSH_RELEASE: '0.2.1-rc.2' })).stdout).toBe('9.9.9')
})
