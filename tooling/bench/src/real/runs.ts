import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { decodeLog, type SessionRecord } from '@side-assistant/records'
import * as v from 'valibot'

const Labels = v.object({
  checks: v.array(v.object({ step: v.number(), outcome: v.picklist(['passed', 'failed', 'unknown']) })),
  actions: v.array(v.object({ step: v.number(), kind: v.string(), ok: v.nullish(v.boolean()) })),
  stalls: v.array(v.object({ from: v.number(), to: v.number() })),
})
export type Labels = v.InferOutput<typeof Labels>

export interface RealRun {
  name: string
  records: SessionRecord[]
  labels: Labels
}

export const realRunsFolder = resolve(
  process.env.REAL_RUNS ?? join(import.meta.dirname, '../../../../../shared/real-runs'),
)

/** Each `<name>.jsonl.gz` with its `<name>.labels.json`. None if the folder is not there. */
export function readRealRuns(): RealRun[] {
  const files = existsSync(realRunsFolder) ? readdirSync(realRunsFolder) : []
  return files.flatMap((file) => {
    const name = /^(.+)\.jsonl\.gz$/.exec(file)?.[1]
    if (!name) return []
    const records = decodeLog(gunzipSync(readFileSync(join(realRunsFolder, file))).toString())
    const labels = v.parse(Labels, JSON.parse(readFileSync(join(realRunsFolder, `${name}.labels.json`), 'utf8')))
    return { name, records, labels }
  })
}
