import { CELL_COST, LINE_COST, MAX_TEXT } from './limits.ts'
import { addLine, close, type Outline } from './outline.ts'

/** A last line such as `-` would turn the paragraph above into a heading until its next character came. */
const ONLY_MARKS = /^[-\s=`~*+#|:>]*$/

/** Makes a function that outlines a text. While the text only grows, each whole line is read once. */
export function createReader(): (text: string, streaming: boolean) => Outline {
  let read = ''
  let cost = 0
  let outline: Outline = { done: [], links: {} }

  return (text, streaming) => {
    if (text.slice(0, read.length) !== read) {
      read = ''
      cost = 0
      outline = { done: [], links: {} }
    }
    let offset = read.length
    // A carriage return at the very end may be half of a line ending.
    for (const [whole, line = ''] of text.slice(offset).matchAll(/([^\r\n]*)(?:\r?\n|\r(?!$))/gy)) {
      const cells = outline.open?.kind === 'table' ? outline.open.align.length : 0
      const total = cost + Math.max(whole.length, LINE_COST, cells * CELL_COST)
      if (total > MAX_TEXT) break
      cost = total
      offset += whole.length
      outline = addLine(outline, line)
    }
    read = text.slice(0, offset)

    const rest = text.slice(offset).replace(/\r$/, '')
    if (cost + rest.length > MAX_TEXT || /[\r\n]/.test(rest)) {
      return close({ ...close(outline), open: { kind: 'plain', source: rest } })
    }
    const whole = close(!rest || (streaming && ONLY_MARKS.test(rest)) ? outline : addLine(outline, rest))
    // Half an address must not become a link's target.
    return streaming ? { ...whole, links: outline.links } : whole
  }
}
