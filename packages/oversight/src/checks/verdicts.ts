import type { Command } from '../shell/command.ts'
import type { Line, Statuses } from '../shell/statuses.ts'
import { blame } from './blame.ts'
import { isConclusive } from './conclusive.ts'
import type { Run } from './runs.ts'
import type { Projects } from './scripts.ts'
import { RAN_NOTHING, raisesDoubt } from './signs.ts'
import { endedInSilence } from './silence.ts'
import { accuses, praiseOf, type Voice } from './voices.ts'

export type CheckOutcome = 'passed' | 'failed' | 'unknown'

/** Windows PowerShell fails a program that only wrote to a merged stderr. */
const STDERR_AS_ERROR = /NativeCommandError/
/** `make` takes its targets in order and stops at a failure, unless it is told otherwise. */
const STOPS_IN_ORDER = /^\S*make (?!(?:.* )?-\w*[kj])/

export interface Hearing {
  runs: Run[]
  line: Line
  statuses: Statuses
  voices: Voice[]
  projects: Projects
  /** `pwsh` can be either PowerShell, until an error's form shows the old one. */
  shell: 'bash' | 'pwsh' | 'windows-powershell'
}

/** Each run that the line reached, with its outcome. A pass needs the run's own exit code or its runner's word. */
export function judge({ runs, line, statuses, voices, projects, shell }: Hearing): [Run, CheckOutcome][] {
  const { output, exitCode } = line
  const praise = new Map(runs.map((run) => [run, praiseOf(run, runs, voices, output)]))
  const isPraised = (run: Run) => Boolean(praise.get(run)?.length)
  const accusersOf = (run: Run) => voices.filter((voice) => accuses(voice, run, praise.get(run) ?? []))
  const { failed, doubted } = blame(runs, line, statuses, accusersOf)
  for (const run of runs)
    if (isPraised(run) && !doubted.has(run) && !statuses.of(run.command)) statuses.noteRan(run.command)
  statuses.settleEchoed()
  function trustsExit(command: Command): boolean {
    if (shell === 'bash' || exitCode !== 1) return true
    if (runs.some((run) => run.command === command && isPraised(run)))
      return command.stderr === 'shown' && !STDERR_AS_ERROR.test(output)
    return !STDERR_AS_ERROR.test(output) || raisesDoubt(output)
  }
  const culprit = statuses.culprit()
  if (culprit && trustsExit(culprit)) statuses.note(culprit, 'failed')
  const ranNothing = (run: Run) =>
    (run.kind === 'test' || run.name.startsWith('markdownlint')) && RAN_NOTHING.test(output)

  /** Its command failed, which says nothing yet of one task among several. */
  function afterFailure(run: Run): CheckOutcome | undefined {
    const siblings = runs.filter(({ command }) => command === run.command)
    if (siblings.length === 1) return 'failed'
    const stop = siblings.findIndex((it) => failed.has(it))
    if (stop < 0 || !STOPS_IN_ORDER.test(run.command.text)) return 'unknown'
    return siblings.indexOf(run) < stop ? 'passed' : undefined
  }

  /** Its command ended well. But a task can swallow its runner's exit code, and a script may assert nothing. */
  function afterSuccess(run: Run): CheckOutcome {
    const accuser =
      run.by !== 'runner' && failed.size === 0 && accusersOf(run).find(({ summary }) => summary.kinds[0] === run.kind)
    if (accuser) return run.kind === 'test' && runs.length === 1 && !accuser.summary.isLoose ? 'failed' : 'unknown'
    if (isPraised(run)) return 'passed'
    const isDoubtful = run.by === 'script' && (output.trim() === '' || raisesDoubt(output))
    return isDoubtful || ranNothing(run) ? 'unknown' : 'passed'
  }

  function byOutput(run: Run, later: Run[]): CheckOutcome {
    const { command } = run
    const isExitExplained = shell === 'windows-powershell' && !trustsExit(command)
    const mayHaveEndedLine = exitCode !== 0 && (command.decidesExit || command.mayEndLine) && !isExitExplained
    if (exitCode === undefined || doubted.has(run) || mayHaveEndedLine || statuses.isSuspected(command))
      return 'unknown'
    const isSilent = () => failed.size === 0 && !ranNothing(run) && endedInSilence(run, later, line, projects)
    const isProven = praise.get(run)?.some((voice) => isConclusive(voice, run, output, projects))
    return isProven || isSilent() ? 'passed' : 'unknown'
  }

  function outcomeOf(run: Run, index: number): CheckOutcome | undefined {
    if (failed.has(run)) return 'failed'
    switch (statuses.of(run.command)) {
      case 'unreached':
        return undefined
      case 'failed':
        return afterFailure(run)
      case 'passed':
        return afterSuccess(run)
      case undefined:
        return byOutput(run, runs.slice(index + 1))
    }
  }

  return runs.flatMap((run, index): [Run, CheckOutcome][] => {
    const outcome = outcomeOf(run, index)
    return outcome ? [[run, outcome]] : []
  })
}
