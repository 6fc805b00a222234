import { clipEnd, type Timeline } from '@side-assistant/progress'
import type { Filled, Section } from './fitted-list.ts'
import { type Options, stretchOf } from './options.ts'
import { sectionsOf } from './run-sections.ts'
import { counted } from './wording.ts'

/** A title and one useful line. */
const MIN_SECTION_CHARS = 100
const BRIEF_NOTE = 'More is left out.'

function leftOutNote(sections: Section[], counts: number[]): string {
  const parts = sections.flatMap(({ noun }, index) => (counts[index] ? [counted(counts[index], noun)] : []))
  return parts.length > 0 ? `Left out: ${parts.join(', ')}.` : ''
}

/** Each section gets its share, and then what is over goes to them in order of importance. */
function fillAll(sections: Section[], budget: number): Filled[] {
  let left = budget
  const withinShares = sections.map((section) => {
    const room = section.share > 0 ? Math.max(budget * section.share, MIN_SECTION_CHARS) : 0
    const filled = section.fill(Math.min(room, left))
    left -= filled.text.length
    return { section, filled }
  })
  return withinShares.map(({ section, filled }) => {
    const grown = section.fill(filled.text.length + left)
    if (grown.leftOut > filled.leftOut) return filled
    left -= grown.text.length - filled.text.length
    return grown
  })
}

/**
 * What happened, in at most `maxChars`: the original request, the user's later messages, then outcomes, files changed,
 * open failures and other steps, each newest first. The last line counts what was left out. Empty if nothing happened.
 */
export function digest(timeline: Timeline, options: Options): string {
  const sections = sectionsOf(timeline, stretchOf(timeline, options))
  const { maxChars } = options
  const longestNote = leftOutNote(
    sections,
    sections.map(({ size }) => size),
  )
  // In a small budget the counts would crowd out the request.
  const hasRoomToCount = longestNote.length * 4 <= maxChars
  const filled = fillAll(sections, maxChars - (hasRoomToCount ? longestNote : BRIEF_NOTE).length)
  const note = leftOutNote(
    sections,
    filled.map(({ leftOut }) => leftOut),
  )
  const body = filled.map(({ text }) => text).join('')
  return clipEnd((body + (body.length + note.length <= maxChars ? note : BRIEF_NOTE)).trimEnd(), maxChars)
}
