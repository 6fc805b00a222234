import type { Token, Tokens } from 'marked'
import { type ComponentChildren, h } from 'preact'
import { useContext } from 'preact/hooks'
import { DecorateContext, LabelsContext } from './contexts.ts'
import { reveal, splitFormulas } from './formulas.ts'
import { known } from './lex.ts'

export function viewInline(tokens: Token[], inLink = false): ComponentChildren[] {
  return known(tokens).map((token) => {
    switch (token.type) {
      case 'text':
        // marked's `text` has some entities decoded already, which would decode `&#38;lt;` twice.
        return splitFormulas(token.raw).map((text, index) => {
          if (index % 2) return h('span', { class: 'sa-md-formula' }, text)
          return inLink ? decodeEntities(text) : text && h(Prose, { text: decodeEntities(text) })
        })
      case 'strong':
      case 'em':
        return h(token.type, null, viewInline(token.tokens, inLink))
      case 'del': {
        // Single tildes mark ranges, as in "3~5 or 7~9".
        const children = viewInline(token.tokens, inLink)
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

function Prose({ text }: { text: string }) {
  const decorate = useContext(DecorateContext)
  return decorate ? decorate(text) : text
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

function decodeEntities(text: string): string {
  return text.replace(/&#?\w{1,32};/g, (entity) => {
    // The browser has the table of names. The pattern lets no markup through.
    const field = document.createElement('textarea')
    field.innerHTML = entity
    // HTML also reads the `&not` of `&nothing;`, which Markdown does not.
    return /.;$/.test(field.value) ? entity : field.value
  })
}
