import { stemmer } from 'stemmer'
import { isStopWord } from './stop-words.ts'

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${CJK}]]`
/** Its first group is a run of CJK; its second a word, with the dots and dashes inside a file name or version. */
export const TOKEN = new RegExp(String.raw`([${CJK}]+)|(${LETTER}{1,80}(?:[.\-]${LETTER}{1,80}){0,8})`, 'gv')
const IDENTIFIER_PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu
/** A hash or a UUID, whose runs of letters and digits mean nothing. */
const HEXADECIMAL = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,}(?:-[\da-f]+)*$/

/** What a text can be found by. CJK gives characters and overlapping pairs, which need no dictionary. */
export function termsOf(text: string): string[] {
  const terms: string[] = []
  for (const [token, run] of text.matchAll(TOKEN)) terms.push(...(run ? [...run, ...pairsOf(run)] : termsOfWord(token)))
  return terms
}

export function pairsOf(run: string): string[] {
  const characters = [...run]
  return characters.slice(1).map((character, index) => characters[index] + character)
}

const MAX_REMEMBERED_WORDS = 20_000
/** Stemming is most of the cost of indexing, and words repeat. */
const remembered = new Map<string, string[]>()

/** An identifier gives itself and its parts. A hash gives itself and its short form. */
export function termsOfWord(spelling: string): string[] {
  const known = remembered.get(spelling)
  if (known) return known
  if (HEXADECIMAL.test(spelling)) return [spelling, spelling.slice(0, 7)]
  const word = spelling.normalize('NFKC')
  const spellings = [word, ...(word.match(IDENTIFIER_PART) ?? [])].map((part) => part.toLowerCase())
  const terms = [...new Set(spellings.filter((part) => !isStopWord(part)).map(stemOf))]
  if (remembered.size >= MAX_REMEMBERED_WORDS) remembered.clear()
  remembered.set(spelling, terms)
  return terms
}

const stemOf = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(word) : word)
