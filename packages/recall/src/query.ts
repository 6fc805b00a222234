import { glossary } from './glossary/glossary.ts'
import { isWeakWord, withoutQuestionFrame } from './stop-words.ts'
import { pairsOf, TOKEN, termsOfWord } from './terms.ts'

/** A pasted page is cut to its two ends, where the question is. */
const MAX_QUERY_CHARS = 2000
const LONGEST_GLOSSARY_WORD = 5
/** What a match is worth, where the word itself is worth 1. */
const CREDIT = { related: 0.9, weak: 0.4, character: 0.3 }
/** A word left in Latin letters within a Chinese question is a name, and so what the question is about. */
const NAME_CREDIT = 1.7

/** One way to say a concept. A sentence must hold all of its terms. */
export interface Form {
  terms: string[]
  credit: number
}

/** One word of the query: its forms, the best first. It counts once in a sentence, however it is said there. */
export type Concept = Form[]

let related: Map<string, string[][]> | undefined
let segmenter: Intl.Segmenter | undefined

export function parseQuery(query: string): Concept[] {
  const half = MAX_QUERY_CHARS / 2
  const text = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query
  const concepts = new Map<string, Concept>()
  const tokens = [...withoutQuestionFrame(text).matchAll(TOKEN)]
  const latinCredit = tokens.some(([, run]) => run) ? NAME_CREDIT : 1
  for (const [token, run] of tokens) {
    for (const word of run ? wordsOf(run) : termsOfWord(token)) {
      concepts.set(word, run ? conceptOf(word, [...word], 1) : conceptOf(word, [], latinCredit))
    }
  }
  return [...concepts.values()]
}

/** `characters` are those of a CJK word. */
function conceptOf(word: string, characters: string[], worth: number): Concept {
  const credit = characters.length === 1 || isWeakWord(word) ? CREDIT.weak : worth
  const parts = characters.length > 2 ? pairsOf(word) : characters.length === 2 ? characters : []
  return [
    { terms: characters.length > 1 ? pairsOf(word) : [word], credit },
    ...(relatedWords().get(word) ?? []).map((terms) => ({ terms, credit: credit * CREDIT.related })),
    // Chinese words that share a character are often close in meaning.
    ...parts.map((part) => ({ terms: [part], credit: credit * CREDIT.character })),
  ]
}

/** Glossary words first, longest first, since the segmenter does not know the words of programming. */
function wordsOf(run: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const words: string[] = []
  let rest = ''
  const endRest = () => {
    const segments = Array.from(segmenter?.segment(rest) ?? [], ({ segment }) => segment)
    // A word that it does not know comes out as single characters.
    const unknown = segments.map((segment) => (segment.length === 1 ? segment : ' ')).join('')
    words.push(...segments, ...unknown.split(' ').flatMap(pairsOf))
    rest = ''
  }
  for (let at = 0; at < run.length; ) {
    let word = run.slice(at, at + LONGEST_GLOSSARY_WORD)
    while (word && !relatedWords().has(word)) word = word.slice(0, -1)
    if (word) {
      endRest()
      words.push(word)
    } else rest += run[at]
    at += word.length || 1
  }
  endRest()
  return words
}

/** From a Chinese word or an English stem to the terms of its translations and synonyms. */
function relatedWords(): Map<string, string[][]> {
  if (related) return related
  related = new Map()
  for (const group of glossary()) {
    const words = group.map((word) => {
      const terms = /^[a-z]/.test(word) ? word.split('+').flatMap(termsOfWord) : undefined
      return { key: terms?.join('+') ?? word, terms: terms ?? (word.length > 1 ? pairsOf(word) : [word]) }
    })
    for (const { key } of words) {
      // A stop word gives no terms, and a word can be in several groups.
      const others = words.filter((word) => word.key && word.key !== key).map(({ terms }) => terms)
      const all = [...(related.get(key) ?? []), ...others]
      related.set(key, [...new Map(all.map((terms) => [terms.join(), terms])).values()])
    }
  }
  return related
}
