import { clipStart, type Timeline } from '@side-assistant/progress'
import { createRecall, type Hit, type Recall, withoutLabel } from '@side-assistant/recall'
import type { BriefOptions } from './options.ts'
import { quote, section } from './quote.ts'
import { shortenerFor } from './shorten.ts'
import { fitting } from './wording.ts'

const recalls = new WeakMap<Timeline, Recall>()

function matchesOf(timeline: Timeline, question: string): Hit[] {
  const recall = recalls.get(timeline) ?? createRecall(timeline)
  recalls.set(timeline, recall)
  return recall.matches(question)
}

/** What the question names, best first. A question that has a subject names nothing else. */
export function hitsFor(timeline: Timeline, { question, subject, history, hits }: BriefOptions): Hit[] {
  if (subject || history === 'none') return []
  return shortened(timeline, hits ?? matchesOf(timeline, question))
}

function shortened(timeline: Timeline, hits: Hit[]): Hit[] {
  const shorten = shortenerFor(timeline)
  return hits.map((hit) => ({ ...hit, excerpt: shorten(hit.excerpt) }))
}

/** What was told further back than this may be told again. */
const REMEMBERED_CHARS = 150_000
const PARTS = /.{16}/gsu

const flat = (text: string) => text.replace(/(?:\n {2}[>+] |\s){2,}|\n {2}[>+] |[^\S ]/g, ' ')

const WRAPPERS = /<\/?(?:path|content|compacted-summary)> ?(?:<type>\w+<\/type> ?)?|\(End of file - [^)]{0,40}\)/g

const wordsOf = ({ excerpt }: Hit) => withoutLabel(excerpt).replace(WRAPPERS, ' ').replace(/ +/g, ' ').trim()

const describeHit = (hit: Hit): string => `Step ${hit.step}, ${hit.kind}: ${wordsOf(hit)}`

/** A line for each, with relative paths and no wrappers. */
export const describeHits = (timeline: Timeline, hits: Hit[]): string =>
  shortened(timeline, hits).map(describeHit).join('\n')

/** The best hits that fit, less those whose words have been `told`. */
export function matchesSection(hits: Hit[], maxChars: number, told: string[]): string {
  const known = hits.length > 0 ? flat(clipStart(told.join('\n'), REMEMBERED_CHARS)) : ''
  // An excerpt may run on past what was told, so its parts are looked for.
  const isNew = (hit: Hit) => {
    const said = quote(wordsOf(hit))
    const parts = said.match(PARTS) ?? [said]
    return parts.filter((part) => known.includes(part)).length * 2 < parts.length
  }
  const shown = fitting(hits.filter(isNew), maxChars - section('matches', ' ').length, describeHit)
  return section(
    'matches',
    shown
      .sort((a, b) => a.step - b.step)
      .map(describeHit)
      .join('\n'),
  )
}
