import type { Chapter } from '@side-assistant/oversight'
import { oneLine } from '@side-assistant/progress'
import { counted, durationOf, listOf, type Range, stepsOf } from '../wording.ts'

const TITLE_CHARS = 70
const FILES_CHARS = 50

export const bareHeadingOf = (range: Range): string => `## ${stepsOf(range).replace('s', 'S')}`

/** Its steps, how long they took, the todo that they began and the files that they edited most. */
export function headingOf(chapter: Chapter): string {
  const { turns, workedMs, todo, files } = chapter
  const nameOf = (path: string) => oneLine(path.slice(path.lastIndexOf('/') + 1), 40)
  const facts = [
    turns > 1 && counted(turns, 'turn'),
    workedMs >= 60_000 && durationOf(workedMs),
    todo && `began “${oneLine(todo, TITLE_CHARS)}”`,
    files.length > 0 && `edited ${listOf(files, FILES_CHARS, nameOf, ', ')}`,
  ].filter(Boolean)
  return bareHeadingOf(chapter) + (facts.length > 0 ? `: ${facts.join('; ')}` : '')
}
