import type { Call } from '@side-assistant/progress'
import type { Check } from '@side-assistant/protocol'
import { checkKindOf } from './check-kind.ts'
import { type Command, commandsOf } from './command-line.ts'
import { shellCallOf } from './shell-call.ts'

/** They prepare the way for a check, and are not why a line fails. */
const PREPARES = /^(?:cd|pushd|export|source|\.|set|echo|unset)(?: |$)/

export type CheckRun = Pick<Check, 'kind' | 'command' | 'outcome' | 'exitCode'>

const PREPARING_FAILED = /\b(?:cd|pushd|source|line \d+): [^\n]{0,300}(?:No such file|Not a directory|can't cd)/

/** The checks that one call ran, each with what its exit code proves about it. `ending` saw a background one end. */
export function checksOf(call: Call, ending?: Call): CheckRun[] {
  const shell = shellCallOf(call)
  const { result } = ending ?? call
  if (!shell || !result) return []
  const commands = commandsOf(shell.command)
  // DSH prints an exit code only when it is not 0.
  const exitCode = result.exitCode ?? (result.failed || shell.inBackground ? undefined : 0)
  const runs = new Map<Check['kind'], CheckRun>()
  commands.forEach(({ text }, index) => {
    const kind = checkKindOf(text)
    if (!kind) return
    const neverRan = result.failed && index > 0 && PREPARING_FAILED.test(result.text.slice(0, 1000))
    const outcome = exitCode === undefined || neverRan ? 'unclear' : outcomeOf(commands, index, exitCode)
    if (runs.get(kind)?.outcome !== 'unclear') runs.set(kind, { kind, command: shell.command, outcome, exitCode })
  })
  return [...runs.values()]
}

function outcomeOf(commands: Command[], index: number, exitCode: number): Check['outcome'] {
  const hasPipefail = commands.slice(0, index).some(({ text }) => /^set .*pipefail/.test(text))
  const passesFailureOn = ({ next }: Command) => next === '' || next === '&&' || (next === '|' && hasPipefail)
  const listStart = commands.slice(0, index).findLastIndex(({ next }) => next === ';' || next === '&') + 1
  const before = commands.slice(listStart, index)
  if (!commands.slice(index).every(passesFailureOn) || before.some(({ next }) => next === '||')) return 'unclear'
  if (exitCode === 0) return 'passed'
  const others = [...before, ...commands.slice(index + 1)]
  return others.every(({ text }) => PREPARES.test(text) || (hasPipefail && /^(?:tail|head|tee|cat)\b/.test(text)))
    ? 'failed'
    : 'unclear'
}
