import { Lexer, type MarkedToken, type Token, type TokensList } from 'marked'
import { CjkTokenizer } from './cjk-tokenizer.ts'
import { hideFormulas } from './formulas.ts'
import { MAX_DEPTH, MAX_MARKS, MAX_PIECE, MAX_REREADS } from './limits.ts'

/** Link definitions by label. */
export type Links = TokensList['links']

export interface Lexed {
  tokens: MarkedToken[]
  links: Links
}

class BoundedLexer extends Lexer {
  depth = 0
  budget = 0

  spend(source: string) {
    this.budget -= source.length + 16
    if (this.budget < 0 || this.depth > MAX_DEPTH) throw new RangeError()
  }

  descend<T>(source: string, read: () => T): T {
    this.spend(source)
    this.depth++
    const result = read()
    this.depth--
    return result
  }

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean) {
    return this.descend(source, () => super.blockTokens(source, tokens, clipped) as TokensList)
  }

  override inline(source: string, tokens?: Token[]) {
    this.spend(source)
    return super.inline(source, tokens)
  }

  override inlineTokens(source: string, tokens?: Token[]) {
    if (source.split(/[*_~[<\\]/).length > MAX_MARKS) throw new RangeError()
    return this.descend(source, () => super.inlineTokens(source, tokens))
  }
}

/**
 * Lexes one piece, or gives `undefined` if it is past a limit. Without `links`, only its blocks are read and not the
 * text in them. Formulas in the tokens are hidden.
 */
export function lex(source: string, links?: Links): Lexed | undefined {
  if (source.length > MAX_PIECE) return
  const lexer = new BoundedLexer({ gfm: true, tokenizer: new CjkTokenizer() })
  lexer.budget = source.length * MAX_REREADS
  Object.assign(lexer.tokens.links, links)
  try {
    const hidden = hideFormulas(source)
    const tokens = links ? lexer.lex(hidden) : lexer.blockTokens(hidden)
    return { tokens: known(tokens).filter((token) => token.type !== 'space'), links: lexer.tokens.links }
  } catch {
    return
  }
}

/** With no extension installed, every token is one of marked's own. */
export function known(tokens: Token[]): MarkedToken[] {
  return tokens as MarkedToken[]
}
