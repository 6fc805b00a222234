import { GLOSSARY } from './glossary.ts'
import { pairsOf, termsOfWord } from './terms.ts'

/** A Chinese word, an English stem, or the stems of a phrase joined by `+`. */
type Key = string

let translations: Map<Key, Set<Key>> | undefined

export const isGlossaryWord = (key: Key): boolean => loadGlossary().has(key)

/** The terms of each word for it in the other language. */
export function translationsOf(key: Key): string[][] {
  const others = [...(loadGlossary().get(key) ?? [])]
  return others.map((other) => (isEnglish(other) || other.length === 1 ? other.split('+') : pairsOf(other)))
}

export function loadGlossary(): Map<Key, Set<Key>> {
  if (translations) return translations
  translations = new Map()
  for (const group of GLOSSARY.trim().split(/[|\n]/)) {
    const keys = group.split(' ').map(keyOf)
    for (const key of keys) {
      const others = keys.filter((other) => isEnglish(other) !== isEnglish(key))
      translations.set(key, new Set([...(translations.get(key) ?? []), ...others]))
    }
  }
  return translations
}

const isEnglish = (word: string): boolean => /^[a-z]/.test(word)
const keyOf = (word: string): Key => (isEnglish(word) ? word.split('+').flatMap(termsOfWord).join('+') : word)
