import type { Token, Tokens } from 'marked'
import { type ComponentChildren, h } from 'preact'
import { useContext } from 'preact/hooks'
import { type Around, DecorateContext, LabelsContext } from './contexts.ts'
import { reveal, splitFormulas } from './formulas.ts'
import { known } from './lex.ts'
import { decodeEntities, plainText, surroundings } from './plain-text.ts'

const NOTHING: Around = { before: '', after: '' }

export function viewInline(tokens: Token[], inLink = false, outer = NOTHING): ComponentChildren[] {
  const arounds = surroundings(known(tokens).map(plainText), outer)
  return known(tokens).map((token, index) => {
    const around = arounds[index] ?? NOTHING
    switch (token.type) {
      case 'text':
        // marked's `text` has some entities decoded already, which would decode `&#38;lt;` twice.
        return viewText(token.raw, inLink, around)
      case 'strong':
      case 'em':
        return h(token.type, null, viewInline(token.tokens, inLink, around))
      case 'del': {
        // Single tildes mark ranges, as in "3~5 or 7~9".
        const children = viewInline(token.tokens, inLink, around)
        return token.raw.startsWith('~~') ? h('del', null, children) : ['~', children, '~']
      }
      case 'codespan':
        return h('code', null, reveal(token.text))
      case 'br':
        return h('br', null)
      case 'escape':
        return token.text
      case 'link':
      case 'image':
        return h(Link, { token, inLink })
      default:
        return reveal(token.raw)
    }
  })
}

function viewText(raw: string, inLink: boolean, outer: Around) {
  const texts = splitFormulas(raw).map((text, index) => (index % 2 ? text : decodeEntities(text)))
  const arounds = surroundings(texts, outer)
  return texts.map((text, index) => {
    if (index % 2) return h('span', { class: 'sa-md-formula' }, text)
    return inLink ? text : text && h(Prose, { text, around: arounds[index] ?? NOTHING })
  })
}

function Prose({ text, around }: { text: string; around: Around }) {
  const decorate = useContext(DecorateContext)
  return decorate ? decorate(text, around) : text
}

function Link({ token, inLink }: { token: Tokens.Link | Tokens.Image; inLink: boolean }) {
  const { image } = useContext(LabelsContext)
  const bare = !/^!?\[/.test(token.raw)
  const href = bare ? reveal(token.href) : decodeEntities(reveal(token.href))
  const fallback = token.type === 'image' ? image : href
  const label = bare ? reveal(token.text) : token.text.trim() ? viewInline(token.tokens, true) : fallback
  if (inLink || !/^(https?:\/\/|mailto:)/i.test(href)) return label
  const title = token.title ? decodeEntities(reveal(token.title)) : undefined
  // The key is there because Preact empties a dropped title rather than removing it.
  return (
    <a key={title} href={href} title={title} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  )
}
