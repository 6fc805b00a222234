import { isGlossaryWord, relatedTerms } from './glossary/related.ts'
import { isFunctionWord, isWeakWord, withoutQuestionFrame } from './stop-words.ts'
import { pairsOf, TOKEN, termsOfWord } from './terms.ts'

/** A pasted page is cut to its two ends, where the question is. */
const MAX_QUERY_CHARS = 2000
const LONGEST_GLOSSARY_WORD = 5
/** What a match is worth, where the word itself is worth 1. */
const CREDIT = { related: 0.9, guessed: 0.6, part: 0.5, weak: 0.4, character: 0.3 }
/**
 * A word left in Latin letters within a Chinese question is a name, and so what the question is about.
 * The session most likely spells it the same way, so its translations and synonyms gain less.
 */
const NAME_CREDIT = { itself: 2, related: 1.2 }

/** One way to say a concept. A sentence must hold all of its terms. */
export interface Form {
  terms: string[]
  credit: number
}

/** One word of the query: its forms, the best first. It counts once in a sentence, however it is said there. */
export type Concept = Form[]

let segmenter: Intl.Segmenter | undefined

export function parseQuery(query: string): Concept[] {
  const half = MAX_QUERY_CHARS / 2
  const text = query.length > MAX_QUERY_CHARS ? `${query.slice(0, half)} ${query.slice(-half)}` : query
  const tokens = [...withoutQuestionFrame(text).matchAll(TOKEN)]
  const chinese = tokens.flatMap(([, run]) => (run ? wordsOf(run) : []))
  const latin = tokens.flatMap(([token, run]) => (run ? [] : termsOfWord(token)))
  const areNames = tokens.some(([, run]) => run)
  const concepts = new Map<string, Concept>()
  for (const { word, credit } of chinese) concepts.set(word, chineseConcept(word, credit))
  for (const [at, word] of latin.entries()) {
    concepts.set(word, latinConcept(word, [`${latin[at - 1]}+${word}`, `${word}+${latin[at + 1]}`], areNames))
  }
  return [...concepts.values()].map((forms) => forms.sort((a, b) => b.credit - a.credit))
}

/** `phrases` are what the word makes with its neighbours: "disable" stands for both words of "switch off". */
function latinConcept(word: string, phrases: string[], isName: boolean): Concept {
  const worth = isName ? NAME_CREDIT : { itself: 1, related: CREDIT.related }
  const share = isWeakWord(word) ? CREDIT.weak / worth.itself : 1
  return [
    { terms: [word], credit: worth.itself * share },
    ...[word, ...phrases].flatMap((key) => relatedForms(key, worth.related * share)),
  ]
}

function chineseConcept(word: string, worth: number): Concept {
  const characters = [...word]
  const isKnown = isGlossaryWord(word)
  const single = isKnown ? CREDIT.guessed : CREDIT.character
  const credit = isWeakWord(word) ? CREDIT.weak : characters.length === 1 ? single : worth
  const parts = characters.length > 2 ? pairsOf(word) : characters.length === 2 ? characters : []
  return [
    { terms: characters.length > 1 ? pairsOf(word) : [word], credit },
    ...relatedForms(word, credit * CREDIT.related),
    // Chinese words that share a character are often close in meaning, and a part may have a translation.
    ...parts.map((part) => ({ terms: [part], credit: credit * CREDIT.character })),
    ...(isKnown ? [] : parts.flatMap((part) => relatedForms(part, credit * CREDIT.part))),
  ]
}

const relatedForms = (key: string, credit: number): Form[] => relatedTerms(key).map((terms) => ({ terms, credit }))

/** Glossary words first, longest first, since the segmenter does not know the words of programming. */
function wordsOf(run: string): { word: string; credit: number }[] {
  const words = []
  let from = 0
  for (let at = 0; at < run.length; ) {
    let word = run.slice(at, at + LONGEST_GLOSSARY_WORD)
    while (word.length > 1 && !isGlossaryWord(word)) word = word.slice(0, -1)
    // One character is as likely to be a part of another word.
    if (word.length > 1) {
      words.push(...segmentsOf(run.slice(from, at)), { word, credit: 1 })
      from = at + word.length
    }
    at += word.length
  }
  return [...words, ...segmentsOf(run.slice(from))]
}

function segmentsOf(run: string): { word: string; credit: number }[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const segments = Array.from(segmenter.segment(run), ({ segment }) => segment)
  // A word that it does not know comes out as single characters. Their pairs are only guesses, and overlap.
  const unknown = segments.map((segment) => (segment.length === 1 ? segment : ' ')).join('')
  const guesses = unknown.split(' ').flatMap(pairsOf)
  return [
    ...segments.map((word) => ({ word, credit: 1 })),
    ...guesses.map((word) => ({ word, credit: CREDIT.guessed })),
  ].filter(({ word }) => !isFunctionWord(word))
}
