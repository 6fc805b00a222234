import type { MarkedToken } from 'marked'
import type { Around } from './contexts.ts'
import { reveal } from './formulas.ts'
import { known } from './lex.ts'

const AROUND_CHARS = 80

export function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => {
    // The browser has the table of names. The pattern lets no markup through.
    const field = document.createElement('textarea')
    field.innerHTML = entity
    // HTML also reads the `&not` of `&nothing;`, which Markdown does not.
    return /.;$/.test(field.value) ? entity : field.value
  })
}

/** What a reader sees of an inline token, with a formula as its source. */
export function plainText(token: MarkedToken): string {
  if (token.type === 'text') return decodeEntities(reveal(token.raw))
  if (token.type === 'br') return '\n'
  if ('tokens' in token && token.tokens) return known(token.tokens).map(plainText).join('')
  return reveal('text' in token ? token.text : token.raw)
}

/** What surrounds each of `texts`, which stand side by side within `outer`. */
export function surroundings(texts: string[], outer: Around): Around[] {
  const whole = outer.before + texts.join('') + outer.after
  let end = outer.before.length
  return texts.map(({ length }) => {
    const before = whole.slice(Math.max(0, end - AROUND_CHARS), end)
    end += length
    return { before, after: whole.slice(end, end + AROUND_CHARS) }
  })
}
