import { type Mask, shownOf } from './mask.ts'
import { endsSentence, sentenceAt } from './sentences.ts'
import { TOKEN, termsOf } from './terms.ts'

/** The most that an excerpt gives up at either end to leave a word or number whole. */
const MAX_TRIM_SHARE = 0.25
/** Of the room that a passage's own sentence leaves, this much may go to what comes before it. */
const LEAD_SHARE = 0.4
const WORD_CHARACTER = /[\w./-]/

export interface Span {
  from: number
  to: number
}

/** From the start of the matching sentence. In a line too long for that, around its matches: a value may be on either side. */
export function spanOf(text: string, start: number, wanted: Set<string>, maxChars: number): Span {
  const room = maxChars - 3
  const sentence = sentenceAt(text, start)
  const end = start + sentence.length
  const opens = endsSentence(text, start)
  let from = start
  if (!opens || !endsSentence(text, end) || sentence.length > room) {
    const matches = matchesIn(sentence, wanted)
    const first = matches[0] ?? 0
    const spare = Math.max(room - ((matches.at(-1) ?? 0) - first), 0)
    from = Math.max(start + first - Math.floor(spare / 3), opens ? start : 0)
  }
  const reach = Math.floor(room * MAX_TRIM_SHARE)
  from = wordEdge(text, from, reach)
  const to = Math.min(from + room, text.length)
  return { from, to: wordEdge(text, to, reach) }
}

/** The matching sentence with whole sentences on both sides: what it refers to comes before it, and what came of it after. */
export function passageOf(text: string, start: number, wanted: Set<string>, maxChars: number, floor: number): Span {
  const room = maxChars - 3
  const end = start + sentenceAt(text, start).length
  const [first = -Infinity] = edgesIn(text, start, Math.max(floor, start - room))
  const [last = Infinity] = edgesIn(text, end, end + room)
  if (last - first > room) return spanOf(text, start, wanted, maxChars)
  const lead = Math.floor((room - (last - first)) * LEAD_SHARE)
  const from = edgesIn(text, first, Math.max(floor, first - lead)).at(-1) ?? first
  return { from, to: edgesIn(text, last, from + room).at(-1) ?? last }
}

/** The places between sentences, from `from` to `to`, in either direction. */
function edgesIn(text: string, from: number, to: number): number[] {
  const edges = []
  const direction = to < from ? -1 : 1
  for (let at = from; at !== to + direction && at <= text.length; at += direction) {
    if (endsSentence(text, at)) edges.push(at)
  }
  return edges
}

/** The span as one line, with a mark where a sentence is cut. */
export function excerptOf(text: string, { from, to }: Span, mask?: Mask): string {
  const body = shownOf(text, from, to, mask).replace(/\s+/g, ' ').trim()
  return `${endsSentence(text, from) ? '' : '…'}${body}${endsSentence(text, to) ? '' : '…'}`
}

/** Back to the start of the word that `at` splits, if that is near: half a number reads as another number. */
function wordEdge(text: string, at: number, reach: number): number {
  for (let edge = at; edge >= at - reach; edge--) {
    if (!WORD_CHARACTER.test(text.charAt(edge - 1)) || !WORD_CHARACTER.test(text.charAt(edge))) return edge
  }
  return at
}

function matchesIn(sentence: string, wanted: Set<string>): number[] {
  return [...sentence.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const term = termsOf(token).find((candidate) => wanted.has(candidate))
    return term ? index + Math.max(token.indexOf(term), 0) : []
  })
}
