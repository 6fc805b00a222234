import { type Session, sideChat } from '@side-assistant/harness'
import { digest, transcript } from '@side-assistant/summary'
import type { FactSet } from '../facts/fact-set.ts'
import { GROUPS, occurrences, plantFacts, type Question } from '../facts/plant.ts'
import type { Report } from '../report.ts'
import { sizeOf } from '../request-size.ts'
import { seedSession } from '../session/seed.ts'
import { timelineOf } from '../session/timeline.ts'
import { onStage, type Stage } from '../stage.ts'

type Outcome = Question & Record<'first' | 'searched' | 'digest' | 'tail', boolean> & { chars: number }

/** How often a planted fact reaches the model. The targets are set at 200 steps. */
export async function measureFacts(report: Report, title: string, set: FactSet): Promise<void> {
  const rows = []
  for (const steps of [200, 2000]) {
    const outcomes = (await Array.fromAsync(set.seeds, (seed) => askAll(set, steps, seed))).flat()
    for (const [group, label] of Object.entries(GROUPS)) {
      const asked = outcomes.filter((outcome) => outcome.group === group)
      const rate = (key: keyof Outcome) => (100 * asked.filter((outcome) => outcome[key]).length) / asked.length
      const largest = Math.max(...asked.map(({ chars }) => chars))
      rows.push({
        Steps: steps,
        Question: label,
        Asked: asked.length,
        'First request, %': rate('first'),
        'Within one search, %': rate('searched'),
        '4,000 digest, %': rate('digest'),
        '100,000 tail, %': rate('tail'),
        'Largest request': largest,
      })
      report.atMost(`${title}, ${label}, ${steps} steps, largest first request`, largest, 12_000)
      // A translated name shares no word with its fact: it shows the limit of searching by words, and has no target.
      if (steps !== 200 || group === 'translated') continue
      report.atLeast(`${title}, ${label}, % in the first request`, rate('first'), 90)
      report.atLeast(`${title}, ${label}, % within one search`, rate('searched'), 99)
    }
  }
  report.table(title, rows)
}

function askAll(set: FactSet, steps: number, seed: number): Promise<Outcome[]> {
  const { turns, questions } = plantFacts(set, steps, seed)
  const timeline = timelineOf(turns)
  const summary = digest(timeline, { maxChars: 4000 })
  const tail = transcript(timeline, { maxChars: 100_000 })
  return onStage(async (stage) => {
    const main = await seedSession(stage.dsh, turns)
    return Array.fromAsync(questions, async (question) => {
      const { first, second } = await askAndSearch(stage, main, question.text)
      const has = (text: string) => occurrences(question.value, text) > 0
      const found = { first: has(first.text), searched: has(second.text), digest: has(summary), tail: has(tail) }
      return { ...question, ...found, chars: sizeOf(first) }
    })
  })
}

/** A new assistant, whose model searches once with the question as it was typed. */
async function askAndSearch({ dsh, model }: Stage, main: Session, query: string) {
  model.reset()
  model.script('side', { tools: [{ name: 'recall_search', args: { query } }] })
  const requests = Promise.all([
    model.next('side'),
    model.next(({ side, messages }) => side && messages.at(-1)?.role === 'tool'),
  ])
  await sideChat(dsh, main).send(query)
  const [first, second] = await requests
  return { first, second }
}
