import { clipMiddle, type Timeline } from '@side-assistant/progress'
import { MASKING_MARGIN } from './passages/passage.ts'

/** With `readChars`, it first drops the middle of a text of which no more than that will be read. */
export type Shorten = (text: string, readChars?: number) => string

/** With slack for the paths and colours that are about to go. */
const nearEnds: Shorten = (text, readChars = Infinity) => clipMiddle(text, 3 * (readChars + MASKING_MARGIN))

const CHANGE_FOLDER = '(?:cd|chdir|sl|Set-Location)(?: +(?:/d|-Path|-LiteralPath))?'

const literal = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')

/** Drops a `cd` into the workspace, and the workspace from the paths in it, however a shell on Windows spells them. */
export function shortenerFor({ workspace = '', cwd }: Timeline): Shorten {
  const [root = '', ...folders] = workspace.split(/[\\/]+/).filter((name, index) => name || index === 0)
  if (folders.length === 0) return nearEnds
  const drive = /^([a-z]):$/i.exec(root)?.[1]
  const start = drive ? `(?:${drive}:|/${drive})` : literal(root)
  const path = [start, ...folders.map(literal)].join(drive ? '[\\\\/]+' : '/')
  const flags = drive ? 'gi' : 'g'
  const change = new RegExp(`^\\s*${CHANGE_FOLDER} +(["']?)${path}[\\\\/]?\\1 *(?:&&|;|\\r?\\n)\\s*`, flags)
  const lead = new RegExp(`(?<![\\w./\\\\-])${path}(?:[\\\\/]+(?=[^\\s"'\`])|([\\\\/]?)(?=[\\s"'\`]|$))`, flags)
  // After a move, going back to the workspace is news.
  const withoutChange = (text: string) => (cwd === workspace ? text.replace(change, '') : text)
  return (text, readChars) =>
    withoutChange(nearEnds(text, readChars)).replace(lead, (_, end) => (end === undefined ? '' : '.'))
}
