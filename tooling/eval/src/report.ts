import type { Question } from './questions.ts'
import { CONDITIONS, type Condition, GRADES, type Results } from './results.ts'

const TARGETS: Record<Condition, { right: number; misleading?: number; rounds?: number }> = {
  'without tools': { right: 75 },
  'with tools': { right: 95, misleading: 0, rounds: 1 },
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2
}

function score(questions: Question[], results: Results, condition: Condition) {
  const rows = questions.flatMap((question) => {
    const answer = results.answerTo(question, condition)
    return answer ? { question, answer, verdict: results.verdictOn(question, answer) } : []
  })
  const count = (grade?: string) => rows.filter(({ verdict }) => verdict?.grade === grade).length
  const right = (100 * count('right')) / questions.length
  const share = `${right.toFixed(1)}%`
  const rounds = median(rows.map(({ answer }) => answer.lookUps.length))
  const calls = median(rows.map(({ answer }) => answer.lookUps.flat().length))
  const target = { misleading: Number.POSITIVE_INFINITY, rounds: Number.POSITIVE_INFINITY, ...TARGETS[condition] }
  const missed = [
    rows.length < questions.length && `${questions.length - rows.length} unanswered`,
    count(undefined) > 0 && `${count(undefined)} ungraded`,
    right < target.right && `${share} right, below ${target.right}%`,
    count('misleading') > target.misleading && `${count('misleading')} misleading`,
    rounds > target.rounds && `${rounds} look-ups at the median, above ${target.rounds}`,
  ].flatMap((miss) => (miss ? `Missed ${condition}: ${miss}` : []))
  return { rows, missed, cells: [condition, share, ...GRADES.map(count), rounds, calls] }
}

const distinct = (names: (string | undefined)[]) => [...new Set(names.filter(Boolean))].join(', ') || 'none'

/** `summary` is Markdown with no text of the logs. `details` has every answer that was not graded right. */
export function reportOf(questions: Question[], results: Results) {
  const scores = CONDITIONS.map((condition) => score(questions, results, condition))
  const rows = scores.flatMap((it) => it.rows)
  const missed = scores.flatMap((it) => it.missed)
  const columns = ['condition', 'share right', ...GRADES, 'median look-ups', 'median calls']
  const table = [columns, columns.map(() => '---'), ...scores.map(({ cells }) => cells)]
  const summary = [
    `${questions.length} model-labelled questions. Plugin build: ${distinct(rows.map(({ answer }) => answer.build))}.`,
    `Answers: ${distinct(rows.map(({ answer }) => answer.by))}. Verdicts: ${distinct(rows.map(({ verdict }) => verdict?.by))}.`,
    `\n${table.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`,
    missed.join('\n') || 'Every target is met.',
  ].join('\n')
  const details = rows.flatMap(({ question, answer, verdict }) =>
    verdict && verdict.grade !== 'right'
      ? [
          `## ${verdict.grade} ${answer.condition}: ${question.run} as of step ${question.asOfStep}`,
          `Question: ${question.text}`,
          `Labelled: ${question.label}`,
          `Given after ${answer.lookUps.length} look-ups: ${answer.text}`,
          `Reason: ${verdict.reason}`,
        ]
      : [],
  )
  return { summary, details: details.join('\n\n'), isMet: missed.length === 0 }
}
