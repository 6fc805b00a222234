import type { Hit } from '@side-assistant/recall'
import { describeHit } from '../recall.ts'
import { quote } from './quote.ts'

/** A hit far behind the best shares only a common word with the question. */
const LEAST_SHARE_OF_BEST = 0.6

/** The best `count` hits, less those whose text the model has been sent. */
export function describeMatches(hits: Hit[], count: number, sent: string[]): string {
  const least = (hits[0]?.score ?? 0) * LEAST_SHARE_OF_BEST
  const isNew = ({ excerpt }: Hit) => {
    const text = quote(excerpt.replace(/^…|…$/g, ''))
    return !sent.some((earlier) => earlier.includes(text))
  }
  return hits
    .slice(0, count)
    .filter((hit) => hit.score >= least && isNew(hit))
    .map(describeHit)
    .join('\n')
}
