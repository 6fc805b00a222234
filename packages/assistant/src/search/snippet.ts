/** In characters. */
const AROUND = { before: 30, after: 130 }

export interface Query {
  /** One for each word. */
  words: RegExp[]
  /** Any of them, as a group. */
  any: RegExp
}

const literal = (word: string) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')

/** Words are parted by spaces and found anywhere, which Chinese needs. A full-width letter also finds its plain form. */
export function parseQuery(query: string): Query {
  const words = query.trim().split(/\s+/u)
  const sources = words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => [word, word.normalize('NFKC')].map(literal).join('|'))
  return { words: sources.map((source) => new RegExp(source, 'iu')), any: new RegExp(`(${sources.join('|')})`, 'iu') }
}

export const hasAll = ({ words }: Query, ...texts: string[]): boolean =>
  words.every((word) => texts.some((text) => word.test(text)))

export const withoutEmphasis = (text: string): string => text.replace(/\*{4,}/g, '••••').replace(/\*\*|`+/g, '')

const withoutMarkup = (text: string) => withoutEmphasis(text).replace(/^#+ /gm, '').replace(/\s+/g, ' ')

/** One line around the longest word that `text` has, or else its start. Every second piece is a match. */
export function snippetOf(text: string, { words, any }: Query): string[] {
  const at = words.map((word) => text.search(word)).find((index) => index >= 0) ?? 0
  const from = Math.max(at - AROUND.before, 0)
  const to = at + AROUND.after
  // A cut may have gone through a word or a character.
  const lead = from > 0 ? `…${text.slice(from, at).replace(/^(?:\w+\s|\p{Surrogate})/u, '')}` : text.slice(0, at)
  const rest = to < text.length ? `${text.slice(at, to).replace(/\p{Surrogate}$/u, '')}…` : text.slice(at)
  return `${lead}${rest}`.split(any).map((piece, index) => (index % 2 ? piece : withoutMarkup(piece)))
}
