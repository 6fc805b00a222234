import type { MarkedToken, Tokens } from 'marked'
import { addCodeLine, type Code, startCode } from './code.ts'
import { type GroupedList, push } from './grouped-list.ts'
import { type Links, lex } from './lex.ts'
import { MAX_LINKS } from './limits.ts'

/** A top-level block. `source` is the piece of it that can still change, and `done` holds the pieces before that. */
export type Block = { source: string } & (
  | { kind: 'flow' | 'plain' }
  | { kind: 'list'; done: GroupedList<string>; start: number | ''; loose: boolean }
  | { kind: 'table'; done: GroupedList<string>; align: Tokens.Table['align'] }
  | ({ kind: 'code'; fence: string; indent: number } & Code)
)

/** An answer cut into pieces that can be lexed apart. It depends on the lines alone, never on how they arrived. */
export interface Outline {
  done: GroupedList<Block>
  open?: Block
  links: Links
  /** Lines of the open piece that looked like the start of another and were not. */
  misses?: number
}

/** Each miss lexes the open piece again, so past this many the piece is ended by force. */
const MAX_MISSES = 100
const FENCE = /^( {0,3})(`{3,}(?!.*`)|~{3,})(.*)/
const MAY_START_BLOCK = /^ {0,3}([-+*] |\d+[.)] |#|```|~~~|[-|: ]+$)/

export function addLine(outline: Outline, line: string): Outline {
  const { open } = outline
  const blank = !line.trim()
  const extend = (block: Block) => ({ ...outline, open: { ...block, source: `${block.source}\n${line}` } })
  if (!open) return blank ? outline : start(outline, line)
  if (open.kind === 'code') {
    const [, , fence, rest] = FENCE.exec(line) ?? []
    if (fence?.startsWith(open.fence) && !rest?.trim()) return close(outline)
    const dedented = line.replace(/^ +/, (spaces) => spaces.slice(open.indent))
    return { ...outline, open: { ...open, ...addCodeLine(open, dedented) } }
  }
  if (open.kind === 'plain') return blank ? close(outline) : FENCE.test(line) ? start(outline, line) : extend(open)
  if (open.kind === 'table') {
    const isRow = !blank && lex(tableHead(open.align) + line)?.tokens.length === 1
    if (isRow) return { ...outline, open: { ...open, done: push(open.done, line) } }
    return addLine(close(outline), line)
  }
  if (blank || !mayEnd(open, line)) return extend(open)

  const misses = (outline.misses ?? 0) + 1
  const tokens = misses > MAX_MISSES ? undefined : lex(`${open.source}\n${line}`)?.tokens
  if (!tokens) return start(outline, line)
  const last = tokens.at(-1)
  if (last?.type === 'table' && open.kind === 'flow' && lineCount(last) === 2) {
    const cut = open.source.lastIndexOf('\n') + 1
    const before = cut ? close({ ...outline, open: { ...open, source: open.source.slice(0, cut) } }) : outline
    const source = `${open.source.slice(cut)}\n${line}`
    return { ...before, open: { kind: 'table', source, done: [], align: last.align } }
  }
  if (last && tokens.length > 1 && lineCount(last) === 1) return start(outline, line)
  if (open.kind === 'list' && last?.type === 'list' && tokens.length === 1 && last.items.length > 1) {
    const next = { ...open, done: push(open.done, open.source), source: line, loose: open.loose || last.loose }
    return { done: outline.done, links: withLinks(outline.links, open.source), open: next }
  }
  return { ...extend(open), misses }
}

/** Ends the open block. */
export function close(outline: Outline): Outline {
  const { done, links, open } = outline
  if (!open) return outline
  if (open.kind !== 'flow' && open.kind !== 'list') return { done: push(done, open), links }
  const list = open.kind === 'list' && lex(open.source)?.tokens[0]
  const block = list && list.type === 'list' && list.loose ? { ...open, loose: true } : open
  return { done: push(done, block), links: withLinks(links, open.source) }
}

/** A stand-in header, under which a row lexes without the real one. */
export function tableHead(columns: unknown[]): string {
  return `${'|a'.repeat(columns.length)}|\n${'|-'.repeat(columns.length)}|\n`
}

function start(outline: Outline, source: string): Outline {
  return { ...close(outline), open: firstLine(source) }
}

function firstLine(source: string): Block {
  const [, indent = '', fence, info] = FENCE.exec(source) ?? []
  if (fence) return { kind: 'code', fence, indent: indent.length, ...startCode(info?.trim()) }
  const token = lex(source)?.tokens[0]
  if (token?.type === 'list') return { kind: 'list', source, done: [], start: token.start, loose: false }
  return { kind: token ? 'flow' : 'plain', source }
}

/** A cheap guess. The lexer has the last word. */
function mayEnd({ kind, source }: Block, line: string): boolean {
  if (kind === 'flow') return source.endsWith('\n') ? /^ {0,3}\S/.test(line) : MAY_START_BLOCK.test(line)
  const contentIndent = /^ *\S+ +(?=\S)/.exec(source)?.[0].length ?? Infinity
  return line.replaceAll('\t', '    ').search(/\S/) < contentIndent
}

function lineCount(token: MarkedToken): number {
  return token.raw.trimEnd().split('\n').length
}

/** The first definition of a label wins. */
function withLinks(links: Links, source: string): Links {
  if (!source.includes(']:') || Object.keys(links).length >= MAX_LINKS) return links
  return { ...lex(source)?.links, ...links }
}
