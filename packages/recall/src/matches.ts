import { passageOf } from './excerpt.ts'
import { type HitKind, isFromTool } from './parts.ts'
import type { Concept } from './query.ts'
import { type Hit, type Search, searchIndexes } from './search.ts'
import { isOpaque, termsOf } from './terms.ts'
import type { WeightedConcept } from './weigh.ts'
import type { Work } from './work.ts'

/** A word is not common for being in one sentence of ten, if ten are all there is. */
const LEAST_SENTENCES = 2000
/** A word that the session lacks is mostly an accident of wording, so it counts as a common one. */
const ABSENT_RARITY = 3
const NEEDED = {
  /** Rarities add up. A word in one sentence of 400 has 6, as have two that are each in one of 20. */
  rarity: 6,
  /** Code and listings hold words by chance. */
  rarityInTools: 10,
  /** Of the rarity of all the question's words. */
  coverage: 0.35,
  /** Of the best hit's score. */
  score: 0.4,
}

export function namesNothing(concepts: Concept[]): boolean {
  const words = concepts.filter(({ role }) => role !== 'filler')
  return words.length < 2 && words.every(({ role }) => role === 'word')
}

/** The hits that hold what the question names: one of its names if it has any, or else enough of its other words. */
export function* matchIndexes(search: Search): Work<Hit[]> {
  const size = search.indexes.reduce((sum, index) => sum + index.sentences, 0)
  const rarityOf = ({ sentences }: WeightedConcept) =>
    sentences === 0 ? ABSENT_RARITY : Math.log(1 + Math.max(size, LEAST_SENTENCES) / sentences)
  const total = (some: WeightedConcept[]) => some.reduce((sum, concept) => sum + rarityOf(concept), 0)
  const words = search.concepts.filter(({ role }) => role !== 'filler')
  const names = words.filter(({ role }) => role === 'name')
  if (namesNothing(words)) return []

  function accepts(excerpt: string, kind: HitKind): boolean {
    const terms = new Set(termsOf(excerpt))
    const holds = ({ forms }: WeightedConcept) =>
      forms.some((form) => !form.isFragment && form.terms.every((term) => terms.has(term)))
    if (names.length > 0) return names.some((name) => holds(name) || isSpeltIn(excerpt, name))
    const held = words.filter(holds)
    if (total(held) < NEEDED.coverage * total(words)) return false
    // However rare it is, one word alone may be the "stuck" of "is it stuck?".
    if (held.length === 1) return held[0]?.role === 'noun' && total(held) >= NEEDED.rarity
    return total(held) >= (isFromTool(kind) ? NEEDED.rarityInTools : NEEDED.rarity)
  }

  return yield* searchIndexes({ ...search, trustsTools: true }, { cut: passageOf, accepts, leastShare: NEEDED.score })
}

/** A name may be a piece of a longer one, as `openDoor` is of `house.openDoor`, and then has no term of its own. */
function isSpeltIn(excerpt: string, { spelling }: WeightedConcept): boolean {
  if (isOpaque(spelling) && /[a-z]/.test(spelling)) return excerpt.toLowerCase().includes(spelling)
  return new RegExp(`(?<![a-z\\d])${spelling.replace(/[^\p{L}\p{N}]/gu, '.')}(?![a-z\\d])`).test(excerpt.toLowerCase())
}
