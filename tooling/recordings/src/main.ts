import { mkdir, writeFile } from 'node:fs/promises'
import { startDsh, startModel } from '@side-assistant/harness'
import { scrub } from './scrub.ts'
import { SESSIONS } from './sessions.ts'

const patch = [
  { insert: [{ id: 'approver', name: new URL('approver.ts', import.meta.url).href }] },
  // The wheel of 0.1.5 lacks a package that this row needs.
  { id: 'session-title-llm', disabled: true },
]

await using model = await startModel()
await using dsh = await startDsh({ model, patch })
const played = []
for (const [name, play] of Object.entries(SESSIONS)) played.push({ name, ...(await play(dsh, model)) })
// DSH saves in batches, and the last one as it stops.
await dsh.stop()

const stored = Object.entries(dsh.storedFiles())
const folder = new URL(`../../../packages/records/fixtures/dsh-${dsh.release}/`, import.meta.url)
await mkdir(folder, { recursive: true })
for (const { name, id, cwd } of played) {
  const [, log] = stored.find(([path]) => path.includes(`${id}/`) && path.endsWith('.zstd')) ?? []
  if (!log) throw new Error(`DSH stored no log of ${name}`)
  await writeFile(new URL(`${name}.jsonl`, folder), scrub(log, cwd))
}
console.log(`Recorded ${played.length} logs with DSH ${dsh.release}.`)
