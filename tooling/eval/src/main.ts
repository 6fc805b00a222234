import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from '@side-assistant/protocol'
import { answerAll } from './answer.ts'
import { batchesOf } from './batches.ts'
import { gradeAll } from './grade.ts'
import { readOptions } from './options.ts'
import { readQuestions } from './questions.ts'
import { reportOf } from './report.ts'
import { openResults } from './results.ts'

try {
  const { phases, source, model, batches, out } = readOptions(process.argv.slice(2), process.env)
  const questions = readQuestions()
  const results = openResults(out)
  console.error(`Results are in ${out}, with ${results.answers.rows.length} answers so far.`)
  const successes: boolean[] = []
  if (source && phases.includes('answer')) {
    successes.push(await answerAll(batchesOf(questions, batches), results, source, model))
  }
  if (source && phases.includes('grade')) {
    successes.push(await gradeAll(questions, results, source, model, batches ?? batchesOf(questions).length))
  }
  if (phases.includes('report')) {
    const { summary, details, isMet } = reportOf(questions, results)
    writeFileSync(join(out, 'report.md'), `${summary}\n\n${details}\n`)
    console.log(summary)
    successes.push(isMet)
  }
  process.exitCode = successes.every(Boolean) ? 0 : 1
} catch (error) {
  console.error(messageOf(error))
  process.exitCode = 2
}
