import type { Token, Tokens } from 'marked'
import { type ComponentChildren, h } from 'preact'
import { addCodeLine, startCode } from './code.ts'
import { CodeView } from './code-view.tsx'
import { reveal } from './formulas.ts'
import { viewInline } from './inline-view.tsx'
import { known } from './lex.ts'
import { Scroller } from './scroller.tsx'

/** In a `tight` list item, text stands without a paragraph around it. */
export function viewTokens(tokens: Token[], tight = false): ComponentChildren[] {
  return known(tokens).map((token) => {
    switch (token.type) {
      case 'paragraph':
      case 'text': {
        const children = viewInline(token.tokens ?? [])
        return tight ? children : h('p', null, children)
      }
      case 'heading':
        // Models pick heading levels for their size and skip some, which would break the page's outline.
        return token.text && h(`h${token.depth}`, { 'aria-level': 2 }, viewInline(token.tokens))
      case 'blockquote':
        return h('blockquote', null, viewTokens(token.tokens))
      case 'hr':
        return h('hr', null)
      case 'code':
        return h(
          CodeView,
          reveal(token.text)
            .split('\n')
            .reduce(addCodeLine, startCode(reveal(token.lang ?? ''))),
        )
      case 'list':
        return viewList(token.start, viewItems(token.items, token.loose))
      case 'table':
        return viewTable(viewRow(token.header, token.align), viewRows(token.rows, token.align))
      case 'html':
        return viewPlain(reveal(token.raw))
      default:
        return null
    }
  })
}

export function viewPlain(text: string) {
  // In slices, so that the browser lays out only those in sight.
  const slices = text.trimEnd().match(/.{1,20000}/gsu)
  return <p class="sa-md-plain">{slices?.map((slice) => h('span', null, slice))}</p>
}

export function viewList(start: number | '', items: ComponentChildren) {
  return start === '' ? <ul>{items}</ul> : <ol start={start}>{items}</ol>
}

export function viewItems(items: Tokens.ListItem[], loose: boolean) {
  return items.map(({ task, checked, text, tokens }) => {
    // marked puts the box before a tight item's text, but inside a loose item's paragraph.
    const withoutBox = (list: Token[]) => list.filter((token) => token.type !== 'checkbox')
    const content = known(withoutBox(tokens)).map((token) =>
      token.type === 'paragraph' ? { ...token, tokens: withoutBox(token.tokens) } : token,
    )
    const box = task && <input type="checkbox" checked={checked} disabled aria-label={reveal(text).split('\n')[0]} />
    return h('li', null, box, viewTokens(content, !loose))
  })
}

export function viewTable(head: ComponentChildren, rows: ComponentChildren) {
  return (
    <Scroller as="div">
      <table>
        <thead>{head}</thead>
        <tbody>{rows}</tbody>
      </table>
    </Scroller>
  )
}

export function viewRows(rows: Tokens.TableCell[][], align: Tokens.Table['align']) {
  return rows.map((row) => viewRow(row, align))
}

export function viewRow(cells: Tokens.TableCell[], align: Tokens.Table['align']) {
  const view = ({ header, text, tokens }: Tokens.TableCell, column: number) =>
    h(header && text ? 'th' : 'td', { 'data-align': align[column] }, viewInline(withBreaks(tokens)))
  return <tr>{cells.map(view)}</tr>
}

/** A cell has no other way to break a line. Elsewhere, `<br>` is more likely to be what the text is about. */
function withBreaks(tokens: Token[]): Token[] {
  return known(tokens).map((token) => {
    if (token.type === 'html' && /^<br\s*\/?>$/i.test(token.raw)) return { type: 'br', raw: token.raw }
    return 'tokens' in token && token.tokens ? { ...token, tokens: withBreaks(token.tokens) } : token
  })
}
