import type { Command } from '../shell/command.ts'
import { unwrap } from '../shell/unwrap.ts'
import {
  type CheckKind,
  NARROWS,
  RUNNERS,
  RUNS_NOTHING,
  SCRIPT,
  SCRIPTS,
  SKIPS_TESTS,
  TASK_RUNNERS,
  TASKS,
  VALUED,
} from './runners.ts'

/** One check that a command makes. `make lint test` makes two. */
export interface Run {
  command: Command
  kind: CheckKind
  /** A runner is a known program, a task is whatever the project says, and a script may assert nothing. */
  by: 'runner' | 'task' | 'script'
  /** The program, the task or the script. */
  name: string
  /** The folder, and any option that picks a project within it. */
  scope: string
  /** The files and tests that it was limited to. Empty for a full run. */
  targets: string[]
}

const AT_START = RUNNERS.map(([kind, { source }]) => [kind, new RegExp(`^${source}(?= |$)`)] as const)
const MAX_WORDS = 200
const MAX_TASKS = 10
const WHOLE = /^(?:\.|\.\/(?:\.\.\.)?|run)$/
const BEFORE_TASK = /^(?:run|run-script|run-many|task|clean|workspaces|foreach|-.*|\w+=.*|\d+)$/

function targetsIn(words: string[]): string[] {
  const targets: string[] = []
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    if (NARROWS.test(word))
      targets.push(word.includes('=') || words[at + 1]?.startsWith('-') ? word : `${word} ${words[++at] ?? ''}`)
    else if (VALUED.test(word)) at++
    else if (!word.startsWith('-') && !WHOLE.test(word))
      targets.push(word.replaceAll('\\', '/').replace(/^\.\/|\/(?:\.\.\.)?$/g, ''))
  }
  return targets
}

function kindOfTask(task: string, own: [CheckKind, RegExp][] = []): CheckKind | undefined {
  const find = (rows: [CheckKind, RegExp][], word: string) => rows.find(([, pattern]) => pattern.test(word))?.[0]
  // Gradle names a task after its project.
  const bare = task.replace(/^:(?:[\w-]+:)*/, '')
  const [first = '', ...rest] = bare.split(/[:_-]/)
  return find(own, bare) ?? find(TASKS, first) ?? find(TASKS, rest.at(-1) ?? '')
}

function taskRuns(command: Command, words: string[], folder: string): Run[] {
  const [program = '', ...rest] = words
  const runner = TASK_RUNNERS.find((row) => row.program.test(program))
  if (!runner) return []
  const end = rest.includes('--') ? rest.indexOf('--') : rest.length
  const picks = [folder]
  const plain: number[] = []
  for (let at = 0; at < end; at++) {
    const word = rest[at] ?? ''
    if (runner.valued.test(word) || (program === 'npm' && word === '-w')) picks.push(rest[++at] ?? '')
    else if (runner.valued.test(word.split('=')[0] ?? '')) picks.push(word.slice(word.indexOf('=') + 1))
    else if (!BEFORE_TASK.test(word)) plain.push(at)
  }
  const scope = picks.join(' ')
  const [first = end] = plain
  // `pnpm vitest run` starts the program itself.
  const direct =
    /^(?:pnpm|yarn|bun)$/.test(program) &&
    directRun(command, unwrap(rest.slice(first + Number(rest[first] === 'exec'))), scope)
  if (direct) return [direct]
  const named = runner.takesMany
    ? plain.slice(0, MAX_TASKS)
    : program.startsWith('mvn')
      ? plain.slice(-1)
      : plain.slice(0, 1)
  const others = rest.filter((word, at) =>
    at > end || NARROWS.test(word)
      ? !runner.valued.test(word.split('=')[0] ?? '')
      : plain.includes(at) && !named.includes(at),
  )
  const tasks = named.length > 0 ? named.map((at) => rest[at] ?? '') : rest.includes('clean') ? [] : ['']
  return tasks.flatMap((task) => {
    const kind = kindOfTask(task, runner.tasks)
    const name = task === 't' ? 'test' : task
    return kind ? { command, kind, by: 'task', name, scope, targets: targetsIn(others) } : []
  })
}

function directRun(command: Command, written: string[], scope: string): Run | undefined {
  // `+nightly` picks a toolchain.
  const words = written.filter((word) => !/^\+\w/.test(word))
  const text = words.join(' ').slice(0, 2000)
  for (const [kind, pattern] of AT_START) {
    const [name] = pattern.exec(text) ?? []
    if (!name) continue
    const targets = targetsIn(words.filter((word) => word !== '--test').slice(name.split(' ').length))
    return { command, kind, by: 'runner', name: name.replace(/ (?:run|discover)$/, ''), scope, targets }
  }
  return scriptRun(command, words, scope)
}

function scriptRun(command: Command, words: string[], scope: string): Run | undefined {
  const unspaced = words.map((word) => word.slice(0, 300).replaceAll(' ', '+').replaceAll('\\', '/'))
  const [, script = ''] = SCRIPT.exec(unspaced.join(' ').slice(0, 2000)) ?? []
  const [kind] = SCRIPTS.find(([, pattern]) => pattern.test(script)) ?? []
  const targets = kind ? targetsIn(words.slice(unspaced.indexOf(script) + 1)) : []
  return kind && { command, kind, by: 'script', name: script.replace(/^\.\//, ''), scope, targets }
}

/** What it does not know is no check: saying nothing is safe. */
export function runsOf(command: Command): Run[] {
  const { text, folder } = command
  const words = command.words.slice(0, MAX_WORDS)
  if (RUNS_NOTHING.test(text)) return []
  const direct = directRun(command, words, folder)
  const runs = direct ? [direct] : taskRuns(command, words, folder)
  return SKIPS_TESTS.test(text) ? runs.map((run) => (run.kind === 'test' ? { ...run, kind: 'build' } : run)) : runs
}

/** A known runner says so when it fails. Any other program may only exit. */
export const isRunner = (command: Command): boolean => runsOf(command)[0]?.by === 'runner'
