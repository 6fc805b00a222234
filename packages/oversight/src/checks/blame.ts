import { missingProgramsIn } from '../shell/complaints.ts'
import type { Line, Statuses } from '../shell/statuses.ts'
import type { Run } from './runs.ts'
import { BLAMED_TASK, BROKE, STARTED_TASK } from './signs.ts'
import type { Summary } from './summaries.ts'
import { isLikelyFrom, type Voice } from './voices.ts'

export interface Blame {
  failed: Set<Run>
  /** Something failed, and it may have been one of these. */
  doubted: Set<Run>
}

/** Programs that fail in the same words whether or not they run a check. */
const CAN_BREAK = /^(?:npm|pnpm|yarn|make|node|python)$/

const only = <Item>(items: Item[]) => (items.length === 1 ? items[0] : undefined)
const namesIn = (output: string, pattern: RegExp) => [...output.matchAll(pattern)].flatMap((match) => match.slice(1))

/** Undefined if it could be several. A linter's words can come from a build too, so its kind decides nothing. */
function culpritOf(suspects: Run[], summary: Summary): Run | undefined {
  const [home] = summary.kinds
  return (
    only(suspects) ??
    only(suspects.filter((run) => isLikelyFrom(summary, run))) ??
    only(suspects.filter(({ kind }) => kind === home && home !== 'lint'))
  )
}

/** Finds which runs the failures in a line's output belong to, and tells `statuses`. */
export function blame(runs: Run[], line: Line, statuses: Statuses, accusersOf: (run: Run) => Voice[]): Blame {
  const { commands, output } = line
  const failed = new Set<Run>()
  const doubted = new Set<Run>()
  const undecided = () => runs.filter(({ command }) => (statuses.of(command) ?? 'failed') === 'failed')
  function settle(suspects: Run[], culprit: Run | undefined) {
    if (culprit) {
      failed.add(culprit)
      statuses.note(culprit.command, 'failed')
    } else if (!suspects.some((run) => failed.has(run))) for (const run of suspects) doubted.add(run)
  }
  function named(pattern: RegExp, among: Run[]): Run[] {
    const names = namesIn(output, pattern)
    if (names.length === 0) return []
    const isAlone = (run: Run) => runs.every((other) => other === run || other.name !== run.name)
    return among.filter(
      (run) => run.by === 'task' && isAlone(run) && (names.includes(run.name) || names.includes(`:${run.name}`)),
    )
  }

  for (const { command } of named(STARTED_TASK, runs)) statuses.noteRan(command)
  for (const run of named(BLAMED_TASK, undecided())) settle([], run)
  for (const voice of new Set(runs.flatMap(accusersOf))) {
    const suspects = undecided().filter((run) => accusersOf(run).includes(voice))
    if (!suspects.some((run) => failed.has(run)) || suspects.some((run) => isLikelyFrom(voice.summary, run))) {
      settle(suspects, culpritOf(suspects, voice.summary))
    }
  }
  const others = commands.filter((it) => runs.every(({ command }) => command !== it))
  // What a task or a wrapper cannot find is not on the line.
  const lacksProgram = missingProgramsIn(output).some((name) => commands.every(({ launcher }) => launcher !== name))
  if (failed.size === 0 && (lacksProgram || BROKE.test(output))) {
    const hasOtherCause = others.some((it) => CAN_BREAK.test(it.words[0] ?? '') && statuses.of(it) !== 'passed')
    settle(undecided(), hasOtherCause ? undefined : only(undecided()))
  }
  return { failed, doubted }
}
