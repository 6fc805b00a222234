/**
 * Inline code, abbreviations and list numbers come first so that their full stops are stepped over. So is, at once, a
 * row of stops that ends nothing, which would otherwise be tried again from each of them.
 */
const SENTENCE_END =
  /`[^`]*`|\b(?:e\.g|i\.e|vs|cf|approx|Mrs?|Dr)\.|^[\s#*]*\d+\.|([。！？]+[”’」』）*]*|[.!?]+["'”’)*]*(?=\s|$))|[.!?]+/gi

const ENGLISH_COURTESY =
  /^(?:(?:oh|ah|ok(?:ay)?|alright|sure|great|perfect|excellent|awesome|nice|thanks|sorry|got it|understood|i see|(?:good|great|excellent) (?:catch|point|question|idea|thinking|call|progress)|good|you(?:['’]re| are) (?:absolutely )?right|now i (?:see|understand|have (?:(?:the|a) (?:full|complete|clear) picture|(?:enough|all the) (?:information|context)(?: i need)?)))[\s,.!—]*)+$/i
const CHINESE_COURTESY =
  /^(?:(?:好的?|很好|太好了|完美|收到|明白了?|了解|瞭解|懂了|没问题|沒問題|抱歉|好问题|你说得对|你說得對)[\s，。！]*)+$/
const COURTESY_CHARS = 80

/** The sentences of one line, in English or Chinese. Joined, they give the line again. */
export function sentencesOf(line: string): string[] {
  const sentences: string[] = []
  let start = 0
  for (const match of line.matchAll(SENTENCE_END)) {
    if (!match[1]) continue
    const end = match.index + match[0].length
    sentences.push(line.slice(start, end))
    start = end
  }
  return [...sentences, line.slice(start)].filter((sentence) => sentence.trim())
}

/** Whether all that a sentence does is to agree or rejoice, like "Perfect!". */
export function isCourtesy(sentence: string): boolean {
  const said = sentence.trim()
  return said.length < COURTESY_CHARS && (ENGLISH_COURTESY.test(said) || CHINESE_COURTESY.test(said))
}
