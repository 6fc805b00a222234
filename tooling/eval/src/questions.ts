import { hash } from 'node:crypto'
import { readRealRuns, realRunsFolder } from '@side-assistant/bench/real-runs'

export interface Question {
  id: string
  run: string
  asOfStep: number
  text: string
  /** The labelled answer, which only a grader may see. */
  label: string
}

export const idOf = (...parts: unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 12)

/** Every labelled question, with those of one run next to each other. */
export function readQuestions(): Question[] {
  const questions = readRealRuns().flatMap(({ name: run, labels }) =>
    labels.questions.map(({ asOfStep, question: text, answer: label }) => {
      return { id: idOf(run, asOfStep, text), run, asOfStep, text, label }
    }),
  )
  if (questions.length === 0) throw new Error(`No labelled logs in ${realRunsFolder}. REAL_RUNS names their folder.`)
  return questions
}
