import type { MarkedToken } from 'marked'
import { type ComponentChildren, h } from 'preact'
import { useContext, useMemo } from 'preact/hooks'
import { CodeView } from './code-view.tsx'
import { LinksContext } from './contexts.ts'
import { push } from './grouped-list.ts'
import { viewGroupedList } from './grouped-list-view.tsx'
import { lex } from './lex.ts'
import { type Block, tableHead } from './outline.ts'
import { viewItems, viewList, viewPlain, viewRow, viewRows, viewTable, viewTokens } from './token-view.tsx'

export function viewBlock(block: Block): ComponentChildren {
  const { source } = block
  switch (block.kind) {
    case 'plain':
      return viewPlain(source)
    case 'code':
      return <CodeView {...block} />
    case 'flow':
      return <Piece source={source} view={(tokens) => (tokens ? viewTokens(tokens) : viewPlain(source))} />
    case 'list': {
      const { start, done, loose } = block
      const viewItem = (item: string) => (
        <Piece
          source={item}
          view={([list, ...rest] = []) =>
            list?.type === 'list' && !rest.length ? viewItems(list.items, loose) : h('li', null, viewPlain(item))
          }
        />
      )
      return viewList(start, viewGroupedList(push(done, source), viewItem, loose))
    }
    case 'table': {
      const { align, done } = block
      const viewLine = (line: string, head = '') => (
        <Piece
          source={head + line}
          view={([table] = []) => {
            if (table?.type !== 'table') return h('tr', null, h('td', { colSpan: align.length }, line))
            return head ? viewRows(table.rows, align) : viewRow(table.header, align)
          }}
        />
      )
      return viewTable(
        viewGroupedList([[source]], viewLine),
        viewGroupedList(done, (line) => viewLine(line, tableHead(align)), source),
      )
    }
  }
}

interface PieceProps {
  source: string
  /** Gets no tokens if the piece is past a limit. */
  view: (tokens?: MarkedToken[]) => ComponentChildren
}

/** Lexes its source again only when that changes, or a link definition that it may refer to. */
function Piece({ source, view }: PieceProps) {
  const links = useContext(LinksContext)
  const labels = useMemo(() => source.match(/(?<=\[)(?:\\.|[^[\]\\])+(?=\])/g)?.map(normaliseLabel) ?? [], [source])
  const used = Object.fromEntries(labels.flatMap((label) => (links[label]?.href ? [[label, links[label]]] : [])))
  const tokens = useMemo(() => lex(source, used)?.tokens, [source, JSON.stringify(used)])
  return useMemo(() => view(tokens), [view, tokens])
}

function normaliseLabel(label: string): string {
  return label
    .trim()
    .replace(/[ \t\n]+/g, ' ')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
}
