import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, mkdtemp, readdir, readFile, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClaims, createDisk } from './index.ts'

const DAY_MS = 24 * 60 * 60_000

async function scratchClaims() {
  const folder = await mkdtemp(join(tmpdir(), 'claims-'))
  const claims = createClaims(folder)
  onTestFinished(async () => {
    vi.restoreAllMocks()
    await claims.close()
    await rm(folder, { recursive: true })
  })
  return { folder, claims, note: join(folder, 'a.lock') }
}

/** Another process, which holds `a` until it is killed. */
async function otherHost(folder: string, prelude = '') {
  const script = `${prelude}
    const { createClaims } = await import('${new URL('./claims.ts', import.meta.url)}')
    globalThis.claims = createClaims(process.argv[1])
    console.log(await claims.take('a').catch(({ code }) => code))
    process.stdin.resume()`
  const child = spawn(process.execPath, ['--input-type=module', '-e', script, folder])
  const exited = once(child, 'exit')
  async function kill() {
    child.kill('SIGKILL')
    await exited
  }
  onTestFinished(kill)
  const [said] = await once(child.stdout, 'data')
  return { child, kill, said: String(said).trim() }
}

test.skipIf(process.platform === 'win32')('a suspended host keeps its claim, and a killed one loses it', async () => {
  const { folder, claims, note } = await scratchClaims()
  const { child, kill } = await otherHost(folder)
  child.kill('SIGSTOP')
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000 * DAY_MS)
  await claims.release('a')
  await expect(claims.take('a')).rejects.toMatchObject({ code: 'in-use' })
  await kill()
  // Its process id has been given out again.
  await writeFile(note, (await readFile(note, 'utf8')).replace(/\d+/, String(process.ppid)))
  expect([await claims.take('a'), await claims.take('a')]).toEqual([true, false])
  await claims.release('a')
  expect(await readdir(folder)).toEqual([])
})

test('a snapshot of a workspace that holds the DSH home does not end a claim', async () => {
  const { folder, claims } = await scratchClaims()
  await claims.take('a')
  const disk = createDisk()
  disk.historyOf(folder).noteTurn(Date.now())
  await disk.look(folder)
  expect((await otherHost(folder)).said).toBe('in-use')
})

test('a host that can have no kernel lock is kept apart by its process id', async () => {
  const { folder, claims } = await scratchClaims()
  const { kill } = await otherHost(folder, 'process.getBuiltinModule = () => undefined')
  expect(await readdir(folder)).toEqual(['a.lock'])
  await expect(claims.take('a')).rejects.toMatchObject({ code: 'in-use' })
  await kill()
  expect(await claims.take('a')).toBe(true)
})

test('two loads of the plugin in one process are kept apart', async () => {
  const { folder, claims } = await scratchClaims()
  const earlier = createClaims(folder)
  await earlier.take('a')
  await expect(claims.take('a')).rejects.toMatchObject({ code: 'in-use' })
  await earlier.close()
  expect(await claims.take('a')).toBe(true)
})

test('an earlier version finds our process id, in a file that does not grow old', async () => {
  const { claims, note } = await scratchClaims()
  await claims.take('a')
  expect(Number(await readFile(note, 'utf8'))).toBe(process.pid)
  expect((await stat(note)).mtimeMs).toBeGreaterThan(Date.now() + 1000 * DAY_MS)
})

test('the claim of an earlier version holds though it is not renewed, until the machine restarts', async () => {
  const { folder, claims, note } = await scratchClaims()
  await writeFile(note, String(process.ppid))
  await utimes(note, 1, 1)
  await expect(claims.take('a')).rejects.toMatchObject({ code: 'in-use', message: expect.stringContaining(note) })
  expect(await readdir(folder)).toEqual(['a.lock'])
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10_000 * DAY_MS)
  expect(await claims.take('a')).toBe(true)
})

test('a claim that cannot be read is not taken for none', async () => {
  const { claims, note } = await scratchClaims()
  await mkdir(note)
  const refusal = { code: 'unavailable', message: expect.stringContaining('EISDIR') }
  await expect(claims.take('a')).rejects.toMatchObject(refusal)
  await rm(note, { recursive: true })
  expect(await claims.take('a')).toBe(true)
})

test('releasing clears what a killed host has left', async () => {
  const { folder, claims } = await scratchClaims()
  await (await otherHost(folder)).kill()
  await claims.release('a')
  expect(await readdir(folder)).toEqual([])
})
