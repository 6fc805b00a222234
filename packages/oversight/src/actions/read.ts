import type { Command } from '../shell/command.ts'
import { isActive } from '../shell/roles.ts'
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

const linesLike = (pattern: RegExp | undefined, lines: string[]) => lines.filter((line) => pattern?.test(line))

const isNamedIn = (complaint: string, { words }: Command) =>
  words.slice(1).some((word) => !word.startsWith('-') && complaint.includes(word.split(/[\\/]/).at(-1) || word))

/** Tells the line's statuses what each program has said of itself. One that says both things is left to its exit code. */
export function noteWords(attempts: Attempt[], { commands, output }: Line, statuses: Statuses): void {
  const lines = output.split('\n')
  for (const row of new Set(attempts.map((it) => it.row))) {
    const alike = attempts.filter((it) => it.row === row)
    const [worked, failed] = [linesLike(row.worked, lines), linesLike(row.failed, lines)]
    // One command's words do not speak for another.
    if (failed.length === 0 && worked.length >= alike.length)
      for (const { command } of alike) statuses.note(command, 'passed')
    if (failed.length === 0 || worked.length >= alike.length) continue
    const named = alike.length === 1 ? alike : alike.filter(({ command }) => isNamedIn(failed.join('\n'), command))
    const command = named.length === 1 ? named[0]?.command : undefined
    const hasRival = commands.some((it) => it !== command && isActive(it) && statuses.of(it) !== 'passed')
    if (command && !(row.isVague && hasRival)) statuses.note(command, 'failed')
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
