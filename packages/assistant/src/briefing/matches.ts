import { clipEnd } from '@side-assistant/progress'
import type { Hit } from '@side-assistant/recall'
import { describeHit } from '../recall.ts'
import { quote } from './quote.ts'

/** A hit far behind the best shares only a common word with the question. */
const LEAST_SHARE_OF_BEST = 0.5
/** The best hits are sent whole. The others keep about their matching sentence, so that more of them fit. */
const WHOLE_HITS = 2
const SHORT_CHARS = 120

/** The best hits that fit, less those whose text the model has been sent. */
export function describeMatches(hits: Hit[], maxChars: number, sent: string[]): string {
  const least = (hits[0]?.score ?? 0) * LEAST_SHARE_OF_BEST
  const isNew = ({ excerpt }: Hit) => {
    const text = quote(excerpt.replace(/^…|…$/g, ''))
    return !sent.some((earlier) => earlier.includes(text))
  }
  let room = maxChars
  return hits
    .map((hit, place) => (place < WHOLE_HITS ? hit : { ...hit, excerpt: clipEnd(hit.excerpt, SHORT_CHARS) }))
    .filter((hit) => hit.score >= least && isNew(hit))
    .map(describeHit)
    .filter((line) => {
      room -= line.length + 1
      return room >= 0
    })
    .join('\n')
}
