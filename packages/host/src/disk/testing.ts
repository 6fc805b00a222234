import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { devNull, tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { createDisk } from '../index.ts'

export const COMMIT = 'git add -A && git commit -qm change'

/** A scratch folder, set up by a shell script, and a disk that is told of turns and steps in its `workspace`. */
export function openWorkspace(setUp: string, workspace = '.') {
  const scratch = mkdtempSync(join(tmpdir(), 'disk-'))
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true }))
  vi.stubEnv('GIT_CONFIG_GLOBAL', devNull)
  onTestFinished(() => void vi.unstubAllEnvs())
  const identity = { GIT_AUTHOR_NAME: 'a', GIT_COMMITTER_NAME: 'a', EMAIL: 'a@example.com' }
  const env = { ...process.env, ...identity, SCRATCH: scratch }
  const shIn = (cwd: string, script: string) =>
    execFileSync('sh', ['-ec', script], { cwd, env, stdio: 'pipe' }).toString()
  shIn(scratch, `mkdir root; cd root; ${setUp}`)
  const folder = join(scratch, 'root', workspace)
  const disk = createDisk()
  const history = disk.historyOf(folder)

  /** A time after every write so far and before every later one, by the file system's coarse clock. */
  async function moment(): Promise<number> {
    const clock = join(scratch, 'clock')
    const time = Date.now()
    const hasPassed = () => {
      writeFileSync(clock, String(Date.now()))
      return statSync(clock).ctimeMs > time + 1
    }
    await vi.waitUntil(hasPassed, { interval: 1 })
    return time
  }

  async function noted(note: (time: number) => void): Promise<number> {
    const time = await moment()
    note(time)
    await disk.look(folder)
    return time
  }

  const changesSince = async (time: number, named?: string[], until?: number) =>
    (await disk.look(folder))?.changesSince(time, named, until)
  const sh = (script: string) => shIn(folder, script)
  return {
    scratch,
    history,
    disk,
    sh,
    moment,
    changesSince,
    /** Each gives its time, once its snapshot has been taken. */
    startTurn: () => noted((time) => history.noteTurn(time)),
    async step(script: string) {
      await moment()
      history.noteCall(Date.now())
      sh(script)
      return noted((time) => history.noteStepEnd(time, true))
    },
    /** Each changed file as `kind path`, with its two texts or the reason that it has none. */
    async since(time: number, until?: number) {
      const files = (await changesSince(time, [], until))?.files ?? []
      const rows = files.map(async ({ kind, from, path, texts }) => {
        const both = await texts()
        return [
          [kind, from, path].filter(Boolean).join(' '),
          'opaque' in both ? both.opaque : [both.before, both.after],
        ]
      })
      return Object.fromEntries(await Promise.all(rows))
    },
  }
}
