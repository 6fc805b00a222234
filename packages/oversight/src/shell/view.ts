import type { Command } from './command.ts'
import { finds, type Search, searchOf } from './search.ts'

/** How much of what a command printed has come through its filters. */
export interface View {
  /** Its last lines are there, if they passed the searches. */
  hasEnd: boolean
  /** How many of them at most. */
  lastLines: number
  /** Each line that is there has passed all of them. One that only drops lines is not among them. */
  searches: Search[]
  /** Something that it said may be gone without a trace: dropped for its words, or cut off before a search. */
  hasGaps: boolean
  /** Lines that tell of a failure were asked to be dropped. */
  dropsFailures: boolean
  /** A filter that we do not know, or a file, has had the output. */
  isObscured: boolean
}

const KEEPS_LINES = /^(?:(?:tee|cat|tr|cut|out-string|out-host|tee-object)(?: |$)|(?:foreach(?:-object)?|%) \$_$)/i
const HEAD = /^(?:head(?: -n? ?(\d+))?$|select(?:-object)? -f(?:irst)? (\d+)$)/i
const TAIL = /^(?:tail|select(?:-object)? -l(?:ast)?)(?: (?:-n ?|--lines[= ]|-)?(\d+))?$/i
const TAIL_OF_BYTES = /^tail (?:-c ?|--bytes[= ])\d\w*$/
const TELLS_FAILURE = /\berr|rror|fail|cancel|interrupt|lifecycle/i
/** Blank lines, and what Node and npm add whatever the result. */
const SAYS_NOTHING = /^(?:\^(?:\\s\*| \*)?\$$|\^?(?:npm (?:warn|notice)|debugger|waiting for the debugger))/i

export function viewOf({ filters, stdout }: Command, output: string): View {
  const isObscured = [stdout, ...filters.map((it) => it.stdout)].includes('hidden')
  const view: View = {
    hasEnd: true,
    lastLines: Infinity,
    searches: [],
    hasGaps: false,
    dropsFailures: false,
    isObscured,
  }
  /** The fewest lines after which a filter stops reading. */
  let firstLines = Infinity
  let isTrimmed = false
  for (const { text, words } of filters) {
    const [head, tail, search] = [HEAD.exec(text), TAIL.exec(text), searchOf(words)]
    if (head) firstLines = Math.min(firstLines, Number(head[1] ?? head[2] ?? 10))
    else if (tail || TAIL_OF_BYTES.test(text)) {
      view.lastLines = Math.min(view.lastLines, tail ? Number(tail[1] ?? 10) : 1)
      // A full `tail` hides whether an earlier `head` was full.
      if (firstLines < Infinity) firstLines = Math.min(firstLines, view.lastLines)
    } else if (!search) view.isObscured ||= !KEEPS_LINES.test(text)
    else {
      // So does a search.
      view.hasEnd &&= firstLines === Infinity
      view.hasGaps ||= isTrimmed || (search.isInverted && !search.patterns.every((it) => SAYS_NOTHING.test(it)))
      view.isObscured ||= search.reshapes && output.trim() !== ''
      firstLines = Math.min(firstLines, search.most ?? Infinity)
      if (!search.isInverted) view.searches.push(search)
      else view.dropsFailures ||= search.patterns.some((it) => TELLS_FAILURE.test(it))
    }
    isTrimmed ||= view.lastLines < Infinity || words[0] === 'cut'
  }
  view.hasEnd &&= firstLines === Infinity || output.replace(/\n$/, '').split('\n').length < firstLines
  view.isObscured ||= view.dropsFailures
  return view
}

/** Whether a line with these words is sure to pass the searches. */
export const keeps = ({ searches }: View, words: string): boolean => searches.every((it) => finds(it, words))
