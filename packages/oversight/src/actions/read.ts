import type { Command } from '../shell/command.ts'
import type { Line, Statuses } from '../shell/statuses.ts'
import { ACTIONS, type ActionRow, DRY_RUN, GIT_OPTIONS } from './table.ts'

export interface Attempt {
  command: Command
  row: ActionRow
}

/** Without git's own options, and without messages, in which anything can be written. */
function gistOf({ words, text }: Command): string {
  if (words[0] !== 'git') return text
  let at = 1
  while (words[at]?.startsWith('-')) at += GIT_OPTIONS.test(words[at] ?? '') ? 2 : 1
  return ['git', ...words.slice(at).map((word) => (/\s/.test(word) ? '_' : word))].join(' ').slice(0, 2000)
}

export function attemptsOf(commands: Command[]): Attempt[] {
  return commands.flatMap((command) => {
    const gist = gistOf(command)
    const row = DRY_RUN.test(gist) ? undefined : ACTIONS.find((it) => it.command.test(gist))
    return row ? { command, row } : []
  })
}

/** Tells the line's statuses what each program has said of itself. One that says both things is left to its exit code. */
export function noteWords(attempts: Attempt[], { output }: Line, statuses: Statuses): void {
  for (const { command, row } of attempts) {
    const [worked, failed] = [row.worked?.test(output), row.failed?.test(output)]
    if (worked && !failed) statuses.note(command, 'passed')
    else if (failed && !worked && row.failed?.source.startsWith('^(?:fatal|error)') !== true)
      statuses.note(command, 'failed')
  }
}

/** True or false if that is known; `unreached` if the line stopped before it. */
export function outcomeOfAttempt(
  { command, row }: Attempt,
  line: Line,
  statuses: Statuses,
): boolean | 'unreached' | undefined {
  const status = statuses.of(command)
  if (status) return status === 'unreached' ? status : status === 'passed'
  const isSilent =
    row.isQuiet && command.stderr !== 'hidden' && command.filters.length === 0 && !row.failed?.test(line.output)
  const hasRun =
    !command.isConditional &&
    line.exitCode !== undefined &&
    command.needs.every((it) => statuses.of(it) === 'passed' || it.words[0] === 'cd')
  return isSilent && hasRun ? true : undefined
}
