import { type GroupedList, push } from './grouped-list.ts'
import { highlight } from './highlight.ts'

/** A code block in stretches of lines, each coloured on its own. */
export interface Code {
  language: string
  done: GroupedList<string>
  /** The stretch that is still growing. */
  source: string
  lines: number
}

const STRETCH_LINES = 8
const MAX_STRETCH_LINES = 128

export function startCode(info = ''): Code {
  return { language: info.replace(/[\s,].*/, ''), done: [], source: '', lines: 0 }
}

export function addCodeLine(code: Code, line: string): Code {
  const { language, done, source, lines } = code
  // A space on the next line is coloured only if a comment or string is still open there.
  const cut =
    lines > 0 &&
    lines % STRETCH_LINES === 0 &&
    (lines >= MAX_STRETCH_LINES || !highlight(`${source}\n `, language).at(-1)?.[1])
  if (cut) return { ...code, done: push(done, `${source}\n`), source: line, lines: 1 }
  return { ...code, source: lines ? `${source}\n${line}` : line, lines: lines + 1 }
}
