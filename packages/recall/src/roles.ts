/**
 * How surely a word of a question names something. A `name` is spelt like one. A `noun` stands where a thing does.
 * A `word` may or may not, and a `filler` does not.
 */
export type Role = 'name' | 'noun' | 'word' | 'filler'

/** Not "e.g." or a small number. */
const IDENTIFIER = /\w\w[._]\w|\w[._]\w\w|\d\.\d|[a-z][A-Z]|[a-zA-Z]\d|\d{3}/
const SENTENCE_START = /(?:^|[.!?:\n])\P{L}*$/u
const BEFORE_NOUN = /(?:\b(?:the|my|our|your|its|about|of|with)\s+|["`“/])$/i
/** Enough to hold the word before. */
const LOOK_BACK = 20

/** Of the word in Latin letters that starts at `at`. */
export function roleOf(question: string, at: number, token: string): Role {
  const word = token.normalize('NFKC')
  // A word is left untranslated in a Chinese question because it is a name.
  if (IDENTIFIER.test(word) || (word.length > 1 && /\D/.test(word) && /\p{sc=Han}/u.test(question))) return 'name'
  const before = question.slice(Math.max(at - LOOK_BACK, 0), at)
  const isCode = /^[A-Z]{3}/.test(word) && question.trim() === token
  // Capitals mark nothing at the start of a sentence, or where all is in capitals.
  const isCapitalised = /^\p{Lu}/u.test(word) && !SENTENCE_START.test(before) && /\p{Ll}/u.test(question)
  if (isCapitalised) return 'name'
  return isCode || word.includes('-') || BEFORE_NOUN.test(before) ? 'noun' : 'word'
}
