import { stemmer } from 'stemmer'
import { isStopWord } from './stop-words.ts'

const CJK = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}`
const LETTER = String.raw`[[\p{L}\p{M}\p{N}_]--[${CJK}]]`
/** Its first group is a run of CJK; its second a word, with the dots and dashes inside a file name or version. */
export const TOKEN = new RegExp(String.raw`([${CJK}]+)|(${LETTER}{1,80}(?:[.\-]${LETTER}{1,80}){0,8})`, 'gv')
const IDENTIFIER_PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu
/** A hash or a UUID, whose runs of letters and digits mean nothing. */
const HEXADECIMAL = /^(?=.*\d)(?=.*[a-f])[\da-f]{7,}(?:-[\da-f]+)*$/
const SHORT_HASH = 7
const BASE64 = /^(?=.*[a-z])(?=.*[A-Z])\w{16,}$/
/** Random letters change case every two or so. The words of a name are longer. */
const LEAST_MEAN_PART = 3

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

/** A hash, an id or a long number. Data files hold millions that occur once. */
export const isOpaque = (term: string): boolean => term.length >= SHORT_HASH && /\d\D*\d/.test(term)

const REMEMBERED = { words: 20_000, chars: 40 }
/** Stemming is most of the cost of indexing, and words repeat. */
const remembered = new Map<string, string[]>()

/** V8 keeps all of a text for as long as a slice of it lives. */
const copyOf = (slice: string): string => ` ${slice}`.slice(1)

/** An identifier gives itself and its parts. A hash gives itself and its short form, and base64 only itself. */
export function termsOfWord(spelling: string): string[] {
  const known = remembered.get(spelling)
  if (known) return known
  if (HEXADECIMAL.test(spelling)) return [spelling, spelling.slice(0, SHORT_HASH)]
  const copy = copyOf(spelling)
  const word = copy.normalize('NFKC')
  const spellings = [word, ...word.split(/[.-]/).flatMap(partsOfName)].map((part) => part.toLowerCase())
  const terms = [...new Set(spellings.filter((part) => !isStopWord(part)).map(stemOf))]
  if (remembered.size >= REMEMBERED.words) remembered.clear()
  if (copy.length <= REMEMBERED.chars) remembered.set(copy, terms)
  return terms
}

function partsOfName(name: string): string[] {
  const parts = name.match(IDENTIFIER_PART) ?? []
  const isEncoded = BASE64.test(name) && name.length < parts.length * LEAST_MEAN_PART
  return isEncoded ? [name] : parts
}

const stemOf = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(word) : word)
