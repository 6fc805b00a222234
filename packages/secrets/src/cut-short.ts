import { type Finder, finder } from './span.ts'
import { isMixed, looksRandom } from './words.ts'

const PIECE = String.raw`(?<secret>[\w+-]{8,500})`

/** A key that was cut at `…` has lost the form that gave it away, so any random piece beside a cut counts as one. */
export const CUT_SHORT: Finder[] = [`…(?<=${PIECE}…)`, `…${PIECE}`].map((pattern) =>
  finder(new RegExp(pattern, 'dg'), ({ secret = '' }) => looksRandom(secret) && isMixed(secret)),
)
