import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { constants, zstdCompressSync } from 'node:zlib'
import { writeFile } from 'atomically'
import type { CutLog } from './cut-log.ts'

const toFrame = (text: string) => zstdCompressSync(text, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })

/** DSH refuses a log that is not in the folder that it would have chosen. */
function projectFolderOf(cwd: string): string {
  const escaped = (unit: string) => `~${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
  const readable = cwd.replace(/[/\\:]+/g, '-').replace(/[^\w.-]/g, escaped)
  return `--${(readable.replace(/^-+/, '') || 'root').slice(0, 251)}--`
}

/** Stores the log as a new session, in the format that it has, and gives its id. A running DSH finds it. */
export async function storeLog(home: string, { header, rows }: CutLog, cwd: string): Promise<string> {
  const id = `session-${randomUUID()}`
  const frameOf = (lines: object[]) =>
    toFrame(lines.map((line) => `${JSON.stringify(line).replaceAll(header.id, id)}\n`).join(''))
  const file = header.version === 0 ? 'session.jsonl.zstd' : `session.v${header.version}.jsonl.zstd`
  const frames = Buffer.concat([frameOf([{ ...header, cwd }]), frameOf(rows)])
  await writeFile(join(home, 'sessions', projectFolderOf(cwd), id, file), frames)
  return id
}
