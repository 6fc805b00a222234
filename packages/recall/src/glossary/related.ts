import { pairsOf, termsOfWord } from '../terms.ts'
import { glossary } from './glossary.ts'

/** A Chinese word, an English stem, or the stems of a phrase joined by `+`. */
type Key = string

let groupsByKey: Map<Key, Key[][]> | undefined

export const isGlossaryWord = (key: Key): boolean => loadGlossary().has(key)

/** The terms of each translation and synonym. */
export function relatedTerms(key: Key): string[][] {
  const others = [...new Set(loadGlossary().get(key)?.flat())].filter((other) => other !== key)
  return others.map((other) => (isEnglish(other) || other.length === 1 ? other.split('+') : pairsOf(other)))
}

export function loadGlossary(): Map<Key, Key[][]> {
  if (groupsByKey) return groupsByKey
  groupsByKey = new Map()
  for (const words of glossary()) {
    // A stop word gives no key.
    const group = words.map(keyOf).filter(Boolean)
    for (const key of group) groupsByKey.set(key, [...(groupsByKey.get(key) ?? []), group])
  }
  return groupsByKey
}

const isEnglish = (word: string): boolean => /^[a-z]/.test(word)
const keyOf = (word: string): Key => (isEnglish(word) ? word.split('+').flatMap(termsOfWord).join('+') : word)
