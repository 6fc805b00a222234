import * as v from 'valibot'

const Line = <Schema extends v.GenericSchema>(schema: Schema) => v.pipe(v.string(), v.parseJson(), schema)
const Header = v.looseObject({ version: v.number(), id: v.string(), createdAt: v.number(), cwd: v.string() })
const Row = v.looseObject({ type: v.string(), time: v.optional(v.number()), time0: v.optional(v.number()) })
const Summary = v.object({ data: v.object({ source: v.looseObject({ plugin: v.literal('compact') }) }) })

export interface CutLog {
  header: v.InferOutput<typeof Header>
  rows: v.InferOutput<typeof Row>[]
  isRunning: boolean
}

/** The log as it was when `step` had ended, with the end of its turn if that came next. Its clock is moved to end `now`. */
export function cutLog(jsonl: string, step: number, now = Date.now()): CutLog {
  const [first, ...lines] = jsonl.trim().split('\n')
  const header = v.parse(Line(Header), first)
  const rows: CutLog['rows'] = []
  let steps = 0
  for (const line of lines) {
    const row = v.parse(Line(Row), line)
    if (steps === step && (row.type === 'step/start' || row.type === 'turn/start')) break
    // DSH refuses the whole log for want of this id, which a summary converted from another agent lacks.
    if (v.is(Summary, row)) row.data.source = { compactionId: `converted-${rows.length}`, ...row.data.source }
    rows.push(row)
    if (row.type === 'step/start') steps++
    if (steps === step && row.type === 'turn/end') break
  }
  if (steps < step) throw new Error(`The log ends at step ${steps}`)
  // Or a running agent would seem to have been silent since the day that the log was made.
  const shift = now - (rows.findLast(({ time }) => time)?.time ?? now)
  for (const row of rows) for (const key of ['time', 'time0'] as const) if (row[key]) row[key] += shift
  return {
    header: { ...header, createdAt: header.createdAt + shift },
    rows,
    isRunning: rows.at(-1)?.type !== 'turn/end',
  }
}
