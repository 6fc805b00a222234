import { excerptOf, type Span, spanOf } from './excerpt.ts'
import type { Mask } from './mask.ts'
import type { HitKind, Part } from './parts.ts'
import { termsWantedBy } from './query.ts'
import { type Ranking, rank } from './rank.ts'
import type { SentenceIndex } from './sentence-index.ts'
import { sentenceAt } from './sentences.ts'
import { mapping, type Work } from './work.ts'

const CANDIDATES = 150
/** What is left to a sentence that a better hit already shows, and to a hit for each better one of its step. */
const SHARE = { repeated: 0.5, further: 0.9 }

export interface Hit {
  /** Counts from 1 across turns. */
  step: number
  /** Of the sentence that matched. The excerpt may run on into what follows it in the step. */
  kind: HitKind
  excerpt: string
  /** Comparable only within one search. */
  score: number
}

export interface Search extends Ranking {
  indexes: SentenceIndex[]
  partsOfStep(step: number): Part[]
  limit: number
  excerptChars: number
  mask?: Mask
}

interface Selection {
  /** `floor` is where the sentence's part starts. */
  cut(text: string, start: number, wanted: Set<string>, maxChars: number, floor: number): Span
  accepts?(excerpt: string, kind: HitKind): boolean
  /** Of the best hit's score, which every other must reach. */
  leastShare?: number
}

/** The best sentences, less those that a better hit's excerpt holds. */
export function* searchIndexes(
  search: Search,
  { cut, accepts, leastShare = 0 }: Selection = { cut: spanOf },
): Work<Hit[]> {
  const { concepts, indexes, limit, excerptChars } = search
  const wanted = termsWantedBy(concepts)
  const count = Math.max(CANDIDATES, 4 * limit)
  const candidates = (yield* mapping(indexes, (index) => rank(index, search, count))).flat()

  const steps = new Map<number, ReturnType<typeof admittedText> & { taken: Span[] }>()
  const shown = new Set<string>()
  const hits: (Omit<Hit, 'excerpt'> & { text: string; span: Span })[] = []
  const leastScore = () => leastShare * (hits[0]?.score ?? 0)
  for (const { step, place, kind, score, start: offset } of candidates.sort(bestThenNewest)) {
    yield
    if (score < Math.max(hits[limit - 1]?.score ?? 0, leastScore())) break
    const known = steps.get(step) ?? { ...admittedText(search, step), taken: [] as Span[] }
    steps.set(step, known)
    const { text, starts, taken } = known
    const floor = starts[place] ?? 0
    const start = floor + offset
    const sentence = sentenceAt(text, start)
    const end = start + sentence.trimEnd().length
    if (taken.some(({ from, to }) => from <= start && end <= to)) continue
    const { from, to } = cut(text, start, wanted, excerptChars, floor)
    // It keeps clear of better excerpts, to show no text twice.
    const span = {
      from: Math.max(from, ...taken.map((better) => better.to).filter((edge) => edge <= start)),
      to: Math.min(to, ...taken.map((better) => better.from).filter((edge) => edge >= end)),
    }
    if (accepts && !accepts(excerptOf(text, span), kind)) continue
    const share = (shown.has(sentence) ? SHARE.repeated : 1) * SHARE.further ** taken.length
    taken.push(span)
    shown.add(sentence)
    const hit = { step, kind, text, span, score: score * share }
    hits.splice(hits.findLastIndex((better) => bestThenNewest(better, hit) <= 0) + 1, 0, hit)
  }
  const best = hits.slice(0, limit).filter(({ score }) => score >= leastScore())
  return yield* mapping(best, ({ text, span, ...hit }) => ({
    ...hit,
    excerpt: excerptOf(text, span, search.mask),
  }))
}

/** The parts of a step that may be shown as one text, and where each starts in it. */
function admittedText({ partsOfStep, admits }: Search, step: number): { text: string; starts: number[] } {
  let text = ''
  const starts = partsOfStep(step).map((part) => {
    if (!admits(step, part.kind)) return 0
    text += text ? `\n\n${part.text}` : part.text
    return text.length - part.text.length
  })
  return { text, starts }
}

const bestThenNewest = (a: Pick<Hit, 'step' | 'score'>, b: typeof a) => b.score - a.score || b.step - a.step
