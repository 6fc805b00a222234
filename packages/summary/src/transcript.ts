import { atOnce, clipEnd, clipMiddle, type Sliced, type Timeline } from '@side-assistant/progress'
import { type Entry, entriesOf } from './entries.ts'
import { type Options, stretchOf } from './options.ts'
import { counted } from './wording.ts'

const GAP = '\n\n'
const CLIPPED = ' (clipped)'
const MIN_CLIPPED_CHARS = 120

function render({ step, role, text }: Entry, maxChars: number): string {
  const label = `[step ${step}] ${role}`
  // Quoted text must not pass for an entry of its own.
  const body = text.replace(/^\[step /gm, '\\$&')
  const whole = `${label}: ${body}`
  if (whole.length <= maxChars) return whole
  const lead = `${label}${CLIPPED}: `
  return lead.length < maxChars ? lead + clipMiddle(body, maxChars - lead.length) : clipMiddle(body, maxChars)
}

const renderWhole = (entry: Entry) => render(entry, Number.POSITIVE_INFINITY)

function olderNote(olderSteps: number, partOfStep?: number): string {
  const parts = [olderSteps > 0 && counted(olderSteps, 'older step'), partOfStep && `the start of step ${partOfStep}`]
  return `[Left out: ${parts.filter(Boolean).join(' and ')}]`
}

/** The newest entries that fit, newest first, and the entry before them if there is one. */
function* takeNewest(
  entries: Iterable<Entry>,
  budget: number,
): Sliced<{ shown: string[]; oldest?: Entry; next?: Entry }> {
  const shown: string[] = []
  let oldest: Entry | undefined
  let left = budget
  for (const entry of entries) {
    const { length } = renderWhole(entry)
    if (oldest && left < Math.min(length, MIN_CLIPPED_CHARS)) return { shown, oldest, next: entry }
    // An entry that could never fit leaves half the room to what led up to it.
    const text = render(entry, length > budget ? Math.min(left, Math.max(budget / 2, MIN_CLIPPED_CHARS)) : left)
    shown.push(text)
    oldest = entry
    left = length <= budget && length > left ? 0 : left - text.length - GAP.length
    yield
  }
  return { shown }
}

/**
 * The newest stretch that fits in `maxChars`, verbatim, oldest first and without holes. Reasoning is replaced by a
 * marker, an oversized entry loses its middle, and the first line counts what is older. Empty if nothing happened.
 */
export const transcript = (timeline: Timeline, options: Options): string =>
  atOnce(transcriptInSlices(timeline, options))

/** As `transcript`, but it yields wherever it can be paused. The timeline must not change meanwhile. */
export function* transcriptInSlices(timeline: Timeline, options: Options): Sliced<string> {
  const stretch = stretchOf(timeline, options)
  const { maxChars } = options
  const within = (budget: number) => takeNewest(entriesOf(timeline, stretch), budget)
  const all = yield* within(maxChars)
  const noteRoom = olderNote(stretch.steps.length, timeline.steps.length + 1).length + GAP.length
  // In a very small budget the newest words matter more than the count.
  if (!all.next || noteRoom * 2 > maxChars) return clipEnd(all.shown.reverse().join(GAP), maxChars)

  const { shown, oldest, next } = yield* within(maxChars - noteRoom)
  if (oldest && next) {
    const olderSteps = oldest.step - (stretch.steps[0]?.number ?? oldest.step)
    shown.push(olderNote(olderSteps, next.step === oldest.step ? oldest.step : undefined))
  }
  return shown.reverse().join(GAP)
}
