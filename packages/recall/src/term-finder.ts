import { isOpaque, termsOf } from './terms.ts'

const HAN = String.raw`\u4e00-\u9fff`
/** The dashes, quotes, arrows, boxes and Chinese punctuation that are common in logs. None is part of a word. */
const MARKS = String.raw`\u2000-\u206f\u2190-\u21ff\u2500-\u2775\u3000-\u3003\uff01-\uff0f\uff1a-\uff1f`
/** Anything else may be a letter that becomes another when it is normalised, so its word is always read. */
const FOREIGN = String.raw`[^\0-\x7f${HAN}${MARKS}]`
const IN_WORD = String.raw`(?:[\w.-]|${FOREIGN})`
/** Captures what a word has before this place, and passes over the rest. */
const AROUND = new RegExp(`(?<=(${IN_WORD}*))${IN_WORD}*`, 'y')
const PLAIN_TERM = new RegExp(String.raw`^[\w.${HAN}-]+$`)
const MOST_REMEMBERED = 10_000
const NONE: readonly string[] = []

const isHan = (code: number) => code >= 0x4e00 && code <= 0x9fff
const isSmallLetter = (code: number) => code >= 0x61 && code <= 0x7a

/** What every word with this stem starts with. Porter's rules add an `e`, and turn `y` into `i` and `bility` into `bl`. */
const patternOf = (term: string): string =>
  term
    .replaceAll('.', '\\.')
    .replace(/^\d{1,6}$/, '(?<!\\d)$&(?!\\d)')
    .replace(/(?<=[a-z]{2})e$/, '')
    .replace(/i$/, '[iy]')
    .replace(/bl$/, 'bi?l')

/**
 * Gives a function that tells which of the terms a sentence holds. One regular expression passes over nearly all text,
 * and only the words at which it stops are stemmed. A hash or an id is also found within a longer one.
 */
export function termFinder(wanted: Set<string>): (sentence: string) => readonly string[] {
  const patterns = [...wanted].filter((term) => PLAIN_TERM.test(term)).map(patternOf)
  const sign = new RegExp([...patterns, FOREIGN].join('|'), 'gi')
  const ids = [...wanted].filter((term) => isOpaque(term) && /[a-z]/.test(term))
  const remembered = new Map<string, string[]>()

  function wantedIn(word: string): string[] {
    const known = remembered.get(word)
    if (known) return known
    const terms = [
      ...termsOf(word).filter((term) => wanted.has(term)),
      ...ids.filter((id) => word.toLowerCase().includes(id)),
    ]
    if (remembered.size < MOST_REMEMBERED) remembered.set(word, terms)
    return terms
  }

  /** Leaves `sign` where the search goes on. */
  function wordAt(sentence: string, at: number): string {
    const code = sentence.charCodeAt(at)
    sign.lastIndex = at + 1
    if (isHan(code)) return sentence.slice(at, at + 1 + Number(isHan(sentence.charCodeAt(at + 1))))
    // No part of a name starts there.
    if (ids.length === 0 && isSmallLetter(code) && isSmallLetter(sentence.charCodeAt(at - 1) | 0x20)) return ''
    AROUND.lastIndex = at
    const from = at - (AROUND.exec(sentence)?.[1]?.length ?? 0)
    const to = AROUND.lastIndex
    sign.lastIndex = to
    // Kana and rare characters pair up with the Han on either side.
    return sentence.slice(
      from - Number(isHan(sentence.charCodeAt(from - 1))),
      to + Number(isHan(sentence.charCodeAt(to))),
    )
  }

  return (sentence) => {
    let found = NONE
    sign.lastIndex = 0
    for (let match = sign.exec(sentence); match; match = sign.exec(sentence)) {
      const terms = wantedIn(wordAt(sentence, match.index))
      if (terms.length > 0) found = found.length > 0 ? [...found, ...terms] : terms
    }
    return found
  }
}
