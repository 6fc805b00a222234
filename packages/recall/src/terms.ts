import { stemmer } from 'stemmer'
import { isStopWord } from './stop-words.ts'

export interface Term {
  text: string
  /** Where its word starts. The parts of one identifier share this. */
  at: number
  /** Counts the words that carry meaning, so that neighbours differ by one. */
  word: number
  sentence: number
}

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${CJK}]]`
/** A run of CJK; a word, with the dots and dashes inside a file name or version; or the end of a sentence. */
const TOKEN = new RegExp(
  String.raw`([${CJK}]+)|(${LETTER}{1,80}(?:[.\-]${LETTER}{1,80}){0,8})|[\n。！？；]|[.!?](?= )`,
  'gv',
)
const IDENTIFIER_PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu

/**
 * Calls back with each searchable term, in order. An identifier gives itself and its parts. CJK gives overlapping
 * pairs, which match wherever a word starts and need no dictionary.
 */
export function eachTerm(text: string, onTerm: (term: Term) => void): void {
  let word = 0
  let sentence = 0
  for (const { 1: run, 2: spelling, index: at } of text.matchAll(TOKEN)) {
    if (run) {
      const characters = [...run]
      for (let index = 0; index < Math.max(characters.length - 1, 1); index++) {
        onTerm({ text: `${characters[index]}${characters[index + 1] ?? ''}`, at: at + index, word: word++, sentence })
      }
    } else if (spelling) {
      const terms = termsOfWord(spelling)
      for (const term of terms) onTerm({ text: term, at, word, sentence })
      if (terms.length > 0) word++
    } else sentence++
  }
}

export function termsOf(text: string): string[] {
  const terms: string[] = []
  eachTerm(text, (term) => terms.push(term.text))
  return terms
}

const MAX_REMEMBERED_WORDS = 50_000
/** Stemming is most of the cost of indexing, and words repeat. */
const remembered = new Map<string, string[]>()

function termsOfWord(spelling: string): string[] {
  const known = remembered.get(spelling)
  if (known) return known
  const word = spelling.normalize('NFKC')
  const spellings = [word, ...(word.match(IDENTIFIER_PART) ?? [])].map((part) => part.toLowerCase())
  const terms = [...new Set(spellings.filter((part) => !isStopWord(part)).map(stemOf))]
  if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear()
  remembered.set(spelling, terms)
  return terms
}

const stemOf = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(word) : word)
