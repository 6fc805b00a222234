import type { Token, Tokens } from 'marked'
import { type ComponentChildren, h } from 'preact'
import { useContext } from 'preact/hooks'
import { type Around, DecorateContext, FileLinkContext, LabelsContext } from './contexts.ts'
import { fileMentionOf, splitFileMentions } from './file-mentions.ts'
import { FormulaView } from './formula-view.tsx'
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
        return viewCode(reveal(token.text), inLink)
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
    if (index % 2) return h(FormulaView, { source: text })
    return inLink ? text : text && h(Prose, { text, around: arounds[index] ?? NOTHING })
  })
}

function Prose({ text, around }: { text: string; around: Around }) {
  const decorate = useContext(DecorateContext)
  const texts = useContext(FileLinkContext) ? splitFileMentions(text) : [text]
  const arounds = surroundings(texts, around)
  return texts.map((part, index) => {
    if (index % 2) return h(MaybeFile, { name: part }, part)
    return part && decorate ? decorate(part, arounds[index] ?? NOTHING) : part
  })
}

function viewCode(text: string, inLink: boolean) {
  const code = h('code', null, text)
  return inLink ? code : h(MaybeFile, { name: text }, code)
}

function MaybeFile({ name, children }: { name: string; children?: ComponentChildren }) {
  const FileLink = useContext(FileLinkContext)
  const mention = FileLink && fileMentionOf(name)
  return FileLink && mention ? h(FileLink, mention, children) : children
}

/** A link's target is an address, in which a space is `%20`. */
function pathOf(href: string): string {
  try {
    return decodeURIComponent(href.replace(/^file:\/\//, ''))
  } catch {
    return href
  }
}

function Link({ token, inLink }: { token: Tokens.Link | Tokens.Image; inLink: boolean }) {
  const { image } = useContext(LabelsContext)
  const bare = !/^!?\[/.test(token.raw)
  const href = bare ? reveal(token.href) : decodeEntities(reveal(token.href))
  const fallback = token.type === 'image' ? image : href
  const label = bare ? reveal(token.text) : token.text.trim() ? viewInline(token.tokens, true) : fallback
  if (inLink) return label
  if (!/^(https?:\/\/|mailto:)/i.test(href)) return h(MaybeFile, { name: pathOf(href) }, label)
  const title = token.title ? decodeEntities(reveal(token.title)) : undefined
  // The key is there because Preact empties a dropped title rather than removing it.
  return (
    <a key={title} href={href} title={title} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  )
}
