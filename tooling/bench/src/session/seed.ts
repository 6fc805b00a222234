import { glob, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Dsh, Session } from '@side-assistant/harness'
import { generateProse, type ScriptTurn } from './generate.ts'
import { writeLog } from './log.ts'

const AGENTS_CHARS = 20_000

/** A cold session with these turns and a 20 kB AGENTS.md. It restarts DSH. */
export async function seedSession(dsh: Dsh, turns: ScriptTurn[]): Promise<Session> {
  const session = await dsh.createSession({ files: { 'AGENTS.md': generateProse(AGENTS_CHARS, 0) } })
  await session.run('Start.')
  const real = await session.events()
  await dsh.stop()
  for await (const path of glob(join(dsh.home, 'sessions', '*', session.id, 'session.jsonl.zstd'))) {
    const [header] = zstdDecompressSync(await readFile(path))
      .toString()
      .split('\n')
    await writeFile(path, [`${header}\n`, ...writeLog(turns, real)].map(toFrame))
  }
  // It describes the log that was just replaced.
  await rm(join(dsh.home, 'storages', 'session_projcache.json'), { force: true })
  await dsh.restart()
  return session
}

const toFrame = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
