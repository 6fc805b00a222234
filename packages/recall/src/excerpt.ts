import { sentenceAt, sliceWhole } from './sentences.ts'
import { TOKEN, termsOf } from './terms.ts'

/** One line from the start of the matching sentence. Where that would not fit, from just before its first match. */
export function excerptOf(text: string, start: number, wanted: Set<string>, maxChars: number): string {
  const room = maxChars - 3
  const sentence = sentenceAt(text, start)
  const from = start + (sentence.length > room ? Math.max(firstMatch(sentence, wanted) - Math.floor(room / 3), 0) : 0)
  const body = sliceWhole(text, from, from + room)
    .replace(/\s+/g, ' ')
    .trim()
  const isCut = from > 0 && !/(?:[\n。！？；]|[.!?] )$/.test(text.slice(Math.max(from - 2, 0), from))
  return `${isCut ? '…' : ''}${body}${from + room < text.length ? '…' : ''}`
}

function firstMatch(sentence: string, wanted: Set<string>): number {
  for (const { 0: token, index } of sentence.matchAll(TOKEN)) {
    const term = termsOf(token).find((candidate) => wanted.has(candidate))
    if (term) return index + Math.max(token.indexOf(term), 0)
  }
  return 0
}
