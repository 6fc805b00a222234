import { clipEnd } from '@side-assistant/progress'

/** Less than this says too little to be worth a line. */
const MIN_LINE_CHARS = 40
const BULLET = '\n- '

interface Line {
  step: number
  text: string
}

export interface SectionPlan<Item> {
  title: string
  /** What one item is called in the count of those left out. */
  noun: string
  /** The part of the budget that it gets before any section gets more. */
  share: number
  /** Most wanted first. */
  items: Item[]
  maxLineChars: number
  line: (item: Item, maxChars: number) => Line
}

export interface Filled {
  text: string
  leftOut: number
}

export interface Section {
  noun: string
  share: number
  size: number
  fill: (room: number) => Filled
}

/** Lines get shorter as they get more, down to this; after that, items are left out. */
const CROWDED_LINE_CHARS = 110

/** A titled list, newest first, that renders only as many items as there is room for. */
export function section<Item>({ title, noun, share, items, maxLineChars, line }: SectionPlan<Item>): Section {
  const heading = `${title}:`

  function fill(room: number): Filled {
    const lines: Line[] = []
    let left = room - heading.length - '\n'.length
    for (const item of items) {
      const evenShare = Math.floor(left / (items.length - lines.length)) - BULLET.length
      const width = Math.min(Math.max(evenShare, CROWDED_LINE_CHARS), maxLineChars, left - BULLET.length)
      if (width < MIN_LINE_CHARS) break
      const { step, text } = line(item, width)
      const clipped = clipEnd(text, width)
      lines.push({ step, text: clipped })
      left -= BULLET.length + clipped.length
    }
    const body = lines.sort((a, b) => b.step - a.step).map(({ text }) => BULLET + text)
    return { text: body.length > 0 ? `${heading}${body.join('')}\n` : '', leftOut: items.length - lines.length }
  }

  return { noun, share, size: items.length, fill }
}
