import { glob, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import type { Dsh, Session } from '@side-assistant/harness'
import * as v from 'valibot'
import type { Stage } from '../stage.ts'
import { format0 } from './format-0.ts'
import { format4 } from './format-4.ts'
import { generateProse, generateTurns, type ScriptTurn } from './generate.ts'
import { type LoggedEvent, writeLog } from './log.ts'
import { playTurn } from './play.ts'

const AGENTS_CHARS = 20_000
const Header = v.object({ version: v.picklist([0, 4], 'Only logs of formats 0 and 4 can be seeded') })

/** A cold session with these turns and a 20 kB AGENTS.md. It restarts DSH. */
export async function seedSession(dsh: Dsh, turns: ScriptTurn[]): Promise<Session> {
  const [session] = await seedSessions(dsh, [turns])
  return session as Session
}

/** As `seedSession`, for several at one restart. */
export async function seedSessions(dsh: Dsh, scripts: ScriptTurn[][]): Promise<Session[]> {
  const seeds = await Array.fromAsync(scripts, async (turns) => {
    const session = await dsh.createSession({ files: { 'AGENTS.md': generateProse(AGENTS_CHARS, 0) } })
    await session.run('Start.')
    return { session, id: session.id, turns, real: await session.events() }
  })
  await replaceLogs(dsh, seeds)
  return seeds.map(({ session }) => session)
}

/** A session whose agent is live, because it has really run the last five of these steps. It restarts DSH. */
export async function liveSession({ dsh, model }: Stage, steps: number): Promise<Session> {
  const turns = generateTurns(steps, 1)
  const session = await seedSession(dsh, turns.slice(0, -1))
  for (const turn of turns.slice(-1)) await playTurn(model, session, turn)
  return session
}

/** Gives stored sessions other turns. It restarts DSH. */
export async function replaceLogs(dsh: Dsh, logs: { id: string; turns: ScriptTurn[]; real?: LoggedEvent[] }[]) {
  await dsh.stop()
  for (const { id, turns, real } of logs) {
    const { path, header, formatFor } = await findLog(dsh, id)
    await writeFile(path, [header, ...writeLog(turns, formatFor(id), real)].map(toFrame))
  }
  // These describe the logs that were just replaced: one file on rc.8, and one for each session on 0.2.
  for (const cache of ['session_projcache.json', ...logs.map(({ id }) => `session_projcache/sessions/${id}.json`)]) {
    await rm(join(dsh.home, 'storages', cache), { force: true })
  }
  await dsh.restart()
}

/** Stores more sessions with these turns, in the workspace of a stored one. */
export async function storeBeside(dsh: Dsh, stored: Session, others: string[], turns: ScriptTurn[]): Promise<void> {
  const { id } = stored
  const { path, header, formatFor } = await findLog(dsh, id)
  const real = await stored.events()
  for (const other of others) {
    await mkdir(dirname(path.replace(id, other)))
    await writeFile(
      path.replace(id, other),
      [header.replace(id, other), ...writeLog(turns, formatFor(other), real)].map(toFrame),
    )
  }
}

async function findLog({ home }: Dsh, id: string) {
  const [path] = await Array.fromAsync(glob(join(home, 'sessions', '*', id, 'session*.jsonl.zstd')))
  if (!path) throw new Error(`DSH has stored no log of ${id}`)
  const text = zstdDecompressSync(await readFile(path)).toString()
  const header = text.slice(0, text.indexOf('\n') + 1)
  const { version } = v.parse(Header, JSON.parse(header))
  return { path, header, formatFor: version === 0 ? () => format0 : format4 }
}

const toFrame = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })
