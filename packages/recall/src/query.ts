import { glossary } from './glossary.ts'
import { withoutQuestionFrame } from './stop-words.ts'
import { eachTerm, termsOf } from './terms.ts'

/** A pasted page is cut to its two ends, where the question is. */
const MAX_QUERY_CHARS = 2000

/** One thing asked for: a term of the query, or any translation of it. */
export interface Concept {
  terms: string[]
  /** The position of its word in the query. */
  word: number
}

let translations: Map<string, string[]> | undefined

export function parseQuery(query: string): Concept[] {
  const half = MAX_QUERY_CHARS / 2
  const text = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query
  const concepts = new Map<string, Concept>()
  const known = translations ?? buildTranslations()
  translations = known
  eachTerm(withoutQuestionFrame(text), ({ text: term, word }) => {
    if (!concepts.has(term)) concepts.set(term, { terms: [term, ...(known.get(term) ?? [])], word })
  })
  return [...concepts.values()]
}

/** A Chinese word goes by its last pair of characters, which tells 服务器 from 服务. */
function buildTranslations(): Map<string, string[]> {
  const table = new Map<string, string[]>()
  const link = (from: string, to: string) => table.set(from, [...(table.get(from) ?? []), to])
  for (const { chinese, english } of glossary()) {
    for (const term of new Set(termsOf(english))) {
      link(chinese.slice(-2), term)
      link(term, chinese.slice(-2))
    }
  }
  return table
}
