import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { decodeLog, type SessionRecord } from '@side-assistant/records'
import * as v from 'valibot'

const Labels = v.object({
  checks: v.array(v.object({ step: v.number(), outcome: v.picklist(['passed', 'failed', 'unknown']) })),
  actions: v.array(v.object({ step: v.number(), kind: v.string(), ok: v.nullish(v.boolean()) })),
  stalls: v.array(v.object({ from: v.number(), to: v.number() })),
  instructions: v.array(v.object({ step: v.number(), needle: v.string() })),
  questions: v.array(
    v.object({
      asOfStep: v.number(),
      kind: v.string(),
      question: v.string(),
      answer: v.string(),
      steps: v.array(v.number()),
      needles: v.array(v.string()),
    }),
  ),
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

export const readLog = (run: string): string =>
  gunzipSync(readFileSync(join(realRunsFolder, `${run}.jsonl.gz`))).toString()

/** Each `<name>.jsonl.gz` with its `<name>.labels.json`. None if the folder is not there. */
export function readRealRuns(): RealRun[] {
  const files = existsSync(realRunsFolder) ? readdirSync(realRunsFolder) : []
  return files.flatMap((file) => {
    const name = /^(.+)\.jsonl\.gz$/.exec(file)?.[1]
    if (!name) return []
    const records = decodeLog(readLog(name))
    const labels = v.parse(Labels, JSON.parse(readFileSync(join(realRunsFolder, `${name}.labels.json`), 'utf8')))
    return { name, records, labels }
  })
}

/** The records as they were when `step` had ended: with the end of its turn, if that came next. */
export function cutAfter(records: SessionRecord[], step: number): SessionRecord[] {
  let started = 0
  const end = records.findIndex(({ kind }) => {
    if (started >= step) return kind === 'step-start' || kind === 'turn-start'
    if (kind === 'step-start') started++
    return false
  })
  return end < 0 ? records : records.slice(0, end)
}
