import { Tokenizer, type Tokens } from 'marked'

const CJK = /[\u2e80-\ud7af\uff00-\uffef]/
const CJK_PUNCTUATION = /[，。、；：！？（）「」【】“”]/
const BOLD = /^\*\*(?![\s*])[^*\n]+(?<!\s)\*\*(?!\*)/

/** CommonMark finds the edges of bold text and bare links by spaces, which Chinese does not use. */
export class CjkTokenizer extends Tokenizer {
  override emStrong(source: string, masked: string, previous = ''): Tokens.Em | Tokens.Strong | undefined {
    const end = BOLD.exec(masked.slice(-source.length))?.[0].length
    if (!end || !CJK.test(previous + source.slice(0, end + 1))) return super.emStrong(source, masked, previous)
    const text = source.slice(2, end - 2)
    return { type: 'strong', raw: source.slice(0, end), text, tokens: this.lexer.inlineTokens(text) }
  }

  override url(source: string): Tokens.Link | undefined {
    const link = super.url(source)
    const end = link?.raw.search(CJK_PUNCTUATION) ?? -1
    return end < 0 ? link : super.url(source.slice(0, end))
  }
}
