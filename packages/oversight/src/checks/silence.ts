import type { Command } from '../shell/command.ts'
import { isEcho, isPlumbing } from '../shell/roles.ts'
import { echoedText, type Line } from '../shell/statuses.ts'
import { keeps, viewOf } from '../shell/view.ts'
import { isRunner, type Run } from './runs.ts'
import type { Projects } from './scripts.ts'
import { BANNER } from './signs.ts'

// Some programs have no summary for success, but never fail without saying so. Their silence is their word.

/** Words that are in the last lines of every failure of these programs. */
const LAST_WORDS: [RegExp, string][] = [
  [/^pnpm /, 'ELIFECYCLE'],
  [/^bun run /, 'error: script'],
  [/^(?:g|mingw32-)?make /, 'make: *** Error'],
  [/^mise /, 'ERROR task failed'],
  [/^just /, 'error: Recipe'],
]
/** Words that are somewhere in every failure of these. */
const ERROR_WORDS: [RegExp, string][] = [
  [/^(?:tsc|tsgo|vue-tsc)$/, 'error TS'],
  [/^cargo (?:build|check|clippy)$/, '^error: could not compile'],
  [/^(?:mypy|pyright)$/, 'error'],
  [/^go test$/, '^FAIL'],
]
/** npm says so only of a member of a workspace, so it counts in a folder where it has been seen to. */
export const NPM_LAST_WORDS = 'npm error command failed'

const HUSHED = / (?:-s|--silent|--quiet|-i|--ignore-errors|--loglevel\S*|--reporter\S*|--if-present|--no-bail)(?: |$)/
/** Lines that Node, npm and DSH add, whatever the result. */
const NOISE =
  /^(?:\[stderr\]|Debugger (?:attached|listening).*|Waiting for the debugger.*|npm (?:warn|notice).*|\(node:\d+\).*|\(Use `node --trace.*)$/

export function lastWordsOf({ by, command, scope }: Run, loudScopes: ReadonlySet<string>): string | undefined {
  if (by !== 'task' || HUSHED.test(command.text)) return undefined
  if (command.words[0] === 'npm') return loudScopes.has(scope) ? NPM_LAST_WORDS : undefined
  return LAST_WORDS.find(([program]) => program.test(`${command.text} `))?.[1]
}

const hasRun = ({ isConditional, needs }: Command): boolean =>
  !isConditional && needs.every((it) => isPlumbing(it) && hasRun(it))

/** Call it only for output in which no failure was found. `later` are the line's runs after this one. */
export function endedInSilence(run: Run, later: Run[], line: Line, { loudScopes, scripts }: Projects): boolean {
  const { command } = run
  const { commands, output, exitCode } = line
  const view = viewOf(command, output)
  const { hasEnd, hasGaps, isObscured } = view
  const isSearched = view.searches.length > 0
  const isReached = hasRun(command) || (exitCode === 0 && command.filters.at(-1)?.decidesExit === true)
  if (!hasEnd || isObscured || !isReached || command.stderr === 'hidden' || command.isTimed) return false

  // Blank lines are the end of something that was said.
  if (output !== '' && output.trim() === '') return false
  // A search that finds nothing exits with 1.
  if (exitCode !== 0 && !(exitCode === 1 && isSearched)) return false

  const lastWords = lastWordsOf(run, loudScopes)
  if (hasGaps && lastWords === undefined) return false
  if (isSearched) {
    const words = lastWords ?? ERROR_WORDS.find(([name]) => run.by === 'runner' && name.test(run.name))?.[1]
    return words !== undefined && keeps(view, words)
  }
  const shown = output.split('\n').filter((text) => !NOISE.test(text))
  // Noise comes after the last words, and a short `tail` may hold nothing else.
  if (lastWords !== undefined && (shown.length > 1 || shown[0])) return true
  if (run.kind === 'test') return false

  const echoed = new Set(commands.filter(isEcho).map(echoedText))
  const lines = shown.filter((text) => text && !echoed.has(text.trim()))
  const spoken = lines.findLastIndex((text) => !BANNER.test(text))
  const banners = lines.length - 1 - spoken
  if (run.by === 'task' && !scripts.announcedIn(lines.slice(spoken + 1).join('\n'))?.every(isRunner)) return false
  if (spoken < 0) return run.by !== 'task' || banners > 0
  // Unmerged, a banner on stderr comes last whatever went wrong on stdout.
  return (
    run.by === 'task' && command.stderr === 'merged' && banners > later.length && later.every(({ by }) => by === 'task')
  )
}
