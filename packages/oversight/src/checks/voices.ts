import { keeps, type View, viewOf } from '../shell/view.ts'
import type { Run } from './runs.ts'
import { SUMMARIES, type Summary } from './summaries.ts'

/** A program that has spoken in some output, with where it said that all was well, and that it was not. */
export interface Voice {
  summary: Summary
  passedAt: number[]
  failedAt: number[]
}

const everywhere = (pattern: RegExp | undefined) => pattern && new RegExp(pattern.source, `${pattern.flags}g`)
const SEARCHES = SUMMARIES.map((summary) => ({
  summary,
  passed: everywhere(summary.passed),
  failed: everywhere(summary.failed),
}))

export function voicesIn(output: string): Voice[] {
  const placesOf = (pattern: RegExp | undefined) =>
    pattern && output.search(pattern) >= 0 ? Array.from(output.matchAll(pattern), ({ index }) => index) : []
  return SEARCHES.map(({ summary, passed, failed }) => ({
    summary,
    passedAt: placesOf(passed),
    failedAt: placesOf(failed),
  })).filter(({ passedAt, failedAt }) => passedAt.length + failedAt.length > 0)
}

export const isLikelyFrom = ({ from }: Summary, { name, command }: Run) => from.test(name) || from.test(command.text)

const ANY_FAILURE = ['^FAILED', '^Failed', 'failed', '^ERROR', '^Error', '^error']

function showsFailure(view: View, { failsWith = ANY_FAILURE }: Summary): boolean {
  return view.hasEnd && !view.isObscured && failsWith.some((words) => keeps(view, words))
}

/** The voices that say `run` has passed, and can be believed through its filters. `runs` are all of its line. */
export function praiseOf(run: Run, runs: Run[], voices: Voice[], output: string): Voice[] {
  const view = viewOf(run.command, output)
  // One summary does not speak for two runs.
  const rivals = runs.filter(
    ({ kind, by, name }) => kind === run.kind && (by === 'task' || run.by === 'task' || name === run.name),
  )
  return voices.filter(({ summary, passedAt }) => {
    const { kinds, isPartial, unless } = summary
    const isOwn = kinds[0] === run.kind || (kinds.includes(run.kind) && isLikelyFrom(summary, run))
    const isWhole = isPartial ? showsFailure(view, summary) && rivals.length === 1 : view.hasEnd || run.by !== 'task'
    return isOwn && isWhole && !unless?.test(run.command.text) && passedAt.length >= rivals.length
  })
}

/** Tests print all sorts of errors on their way. Their own runner's later word outweighs another program's. */
export function accuses({ summary, failedAt }: Voice, run: Run, praise: Voice[]): boolean {
  const last = failedAt.at(-1)
  if (last === undefined || !summary.kinds.includes(run.kind)) return false
  const isForeign = summary.isLoose || summary.kinds[0] !== run.kind
  return !(
    run.kind === 'test' &&
    isForeign &&
    praise.some((it) => it.summary !== summary && (it.passedAt.at(-1) ?? 0) > last)
  )
}
