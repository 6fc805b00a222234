import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { idOf, type Question } from './questions.ts'
import { Call } from './reply.ts'

export const CONDITIONS = ['without tools', 'with tools'] as const
export type Condition = (typeof CONDITIONS)[number]

export const GRADES = ['right', 'incomplete', 'wrong', 'misleading'] as const

const Answer = v.object({
  question: v.string(),
  condition: v.picklist(CONDITIONS),
  text: v.string(),
  /** The calls of each round. */
  lookUps: v.array(v.array(Call)),
  by: v.string(),
  build: v.string(),
})
export type Answer = v.InferOutput<typeof Answer>

export const Verdict = v.object({ id: v.string(), grade: v.picklist(GRADES), reason: v.string(), by: v.string() })
export type Verdict = v.InferOutput<typeof Verdict>

/** Of all that a grader sees, so a corrected label is graded again, and one text has one verdict in both conditions. */
export const verdictIdOf = ({ id, label }: Question, { text }: Answer): string => idOf(id, label, text)

function openJournal<Row>(file: string, schema: v.GenericSchema<Row>) {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : []
  const rows = lines.map((line, index) => {
    const row = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line)
    if (!row.success) throw new Error(`Line ${index + 1} of ${file} is damaged. Delete it to have it made again.`)
    return row.output
  })
  function add(row: Row): void {
    appendFileSync(file, `${JSON.stringify(row)}\n`)
    rows.push(row)
  }
  return { rows, add }
}

export type Results = ReturnType<typeof openResults>

/** What has been recorded so far. Each addition is on disk at once. */
export function openResults(folder: string) {
  mkdirSync(folder, { recursive: true })
  const answers = openJournal(join(folder, 'answers.jsonl'), Answer)
  const verdicts = openJournal(join(folder, 'verdicts.jsonl'), Verdict)
  return {
    answers,
    verdicts,
    answerTo: ({ id }: Question, condition: Condition) =>
      answers.rows.findLast((row) => row.question === id && row.condition === condition),
    verdictOn(question: Question, answer: Answer) {
      const id = verdictIdOf(question, answer)
      return verdicts.rows.findLast((row) => row.id === id)
    },
  }
}
