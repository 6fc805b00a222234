import { type Hit, type Search, searchIndexes } from './search.ts'
import { termsOf } from './terms.ts'

/** Hits that hold two of the question's words and most of them, or the only one if it is an identifier. */
export function matchIndexes(search: Search, question: string): Hit[] {
  const { concepts } = search
  const needed = Math.max(/\w[._/]\w|[a-z][A-Z]/.test(question) ? 1 : 2, Math.ceil(concepts.length * 0.6))
  return searchIndexes(search).filter(({ excerpt }) => {
    const held = new Set(termsOf(excerpt))
    return concepts.filter((forms) => forms.some(({ terms }) => terms.every((term) => held.has(term)))).length >= needed
  })
}
