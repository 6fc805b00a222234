import { chineseWordsOf } from './chinese-words.ts'
import { type Role, roleOf } from './roles.ts'
import { isWeakWord, withoutQuestionFrame } from './stop-words.ts'
import { pairsOf, TOKEN, termsOfWord } from './terms.ts'
import { isGlossaryWord, translationsOf } from './translations.ts'

/** A pasted page is cut to its two ends, where the question is. */
const MAX_QUERY_CHARS = 2000
/** What a match is worth, where the word itself is worth 1. */
const CREDIT = { name: 2, translated: 0.9, guessed: 0.6, part: 0.5, weak: 0.4, character: 0.3 }

/** One way to say a concept. A sentence must hold all of its terms. */
export interface Form {
  terms: string[]
  credit: number
  /** It is only a piece of the word. */
  isFragment?: boolean
}

/** One word of the query. It counts once in a sentence, however it is said there. */
export interface Concept {
  /** As the query spells it, in lower case. */
  spelling: string
  role: Role
  /** The best first. */
  forms: Form[]
}

export function parseQuery(query: string): Concept[] {
  const half = MAX_QUERY_CHARS / 2
  const text = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query
  const tokens = [...text.matchAll(TOKEN)]
  const chinese = tokens.flatMap(([, run]) => (run ? withoutQuestionFrame(run).split(' ').flatMap(chineseWordsOf) : []))
  const latin = tokens.flatMap(({ 0: token, 1: run, index }) =>
    (run ? [] : termsOfWord(token)).map((term, place) => ({
      term,
      spelling: token.normalize('NFKC').toLowerCase(),
      // After the first come the parts of an identifier.
      role: place > 0 || isWeakWord(term) ? ('filler' as const) : roleOf(text, index, token),
    })),
  )
  const concepts = new Map<string, Concept>()
  for (const { word, isGuess } of chinese) concepts.set(word, chineseConcept(word, isGuess))
  for (const [at, { term, spelling, role }] of latin.entries()) {
    if (concepts.has(term) && role === 'filler') continue
    const credit = isWeakWord(term) ? CREDIT.weak : 1
    // One Chinese word may stand for the phrase that it makes with a neighbour.
    const keys = [term, `${latin[at - 1]?.term}+${term}`, `${term}+${latin[at + 1]?.term}`]
    const forms = [
      { terms: [term], credit: role === 'name' ? CREDIT.name : credit },
      ...keys.flatMap((key) => translated(key, credit * CREDIT.translated)),
    ]
    concepts.set(term, { spelling, role, forms })
  }
  return [...concepts.values()]
}

export const termsWantedBy = (concepts: Concept[]): Set<string> =>
  new Set(concepts.flatMap(({ forms }) => forms.flatMap(({ terms }) => terms)))

function chineseConcept(word: string, isGuess: boolean): Concept {
  const characters = [...word]
  const isKnown = isGlossaryWord(word)
  const isSingle = characters.length === 1
  const worth = isSingle && !isKnown ? CREDIT.character : isSingle || isGuess ? CREDIT.guessed : 1
  const credit = isWeakWord(word) ? CREDIT.weak : worth
  const parts = characters.length > 2 ? pairsOf(word) : isSingle ? [] : characters
  // Chinese words that share a character are often close in meaning, and a part may have a translation.
  const fragments = [
    ...(isKnown ? [] : parts.flatMap((part) => translated(part, credit * CREDIT.part))),
    ...parts.map((part) => ({ terms: [part], credit: credit * CREDIT.character })),
  ]
  return {
    spelling: word,
    role: credit < CREDIT.guessed ? 'filler' : characters.length > 2 ? 'noun' : 'word',
    forms: [
      { terms: isSingle ? [word] : pairsOf(word), credit },
      ...translated(word, credit * CREDIT.translated),
      ...fragments.map((form) => ({ ...form, isFragment: true })),
    ],
  }
}

const translated = (key: string, credit: number): Form[] => translationsOf(key).map((terms) => ({ terms, credit }))
