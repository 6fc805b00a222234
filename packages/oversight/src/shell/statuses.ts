import type { Command } from './command.ts'
import { isEcho, isPlumbing } from './roles.ts'

/** A command line that has returned. */
export interface Line {
  commands: Command[]
  /** Without colours and carriage returns. */
  output: string
  exitCode: number | undefined
}

export type Status = 'passed' | 'failed' | 'unreached'

const STATUS = /\$\?|\$\{?(?:LASTEXITCODE|PIPESTATUS\[0\])\}?/i
const ANY_VARIABLE = /\$\{?\w+\}?/g
const CD_FAILED = /\b(?:cd|pushd): [^\n]{0,300}(?:No such file|Not a directory|can't cd)/

const escaped = (text: string) => text.replace(/[.*+?^$|()[\]{}\\]/g, '\\$&')
export const echoedText = ({ words }: Command) =>
  words
    .slice(1)
    .filter((word) => !/^-[a-z]+$/i.test(word))
    .join(' ')
    .replace(/\\n|`n/g, '')
    .trim()

/** The code that an `echo "exit: $?"` right after the command has printed. */
function echoedCode(command: Command, { commands, output }: Line): number | undefined {
  const echo = commands[commands.indexOf(command.filters.at(-1) ?? command) + 1]
  const template = echo && isEcho(echo) && !command.isConditional ? echoedText(echo) : ''
  const [variable] = STATUS.exec(template) ?? []
  if (!echo || !variable || (variable === '$?' && !command.ownsStatus)) return undefined
  if (/LASTEXITCODE/i.test(variable) && !command.ownsStatus) return undefined
  const [before = '', after = ''] = template
    .split(variable)
    .map((text) => text.split(ANY_VARIABLE).map(escaped).join('\\S*'))
  const twins = commands.filter((other) => isEcho(other) && echoedText(other) === template)
  const printed = [...output.matchAll(new RegExp(`^${before}(-?\\d+|True|False)${after}[ \\t]*$`, 'gm'))]
  const code = printed.length === twins.length ? printed[twins.indexOf(echo)]?.[1] : undefined
  return code === undefined ? undefined : code === 'True' ? 0 : code === 'False' ? 1 : Number(code)
}

/** What the shell itself proves of each command: by the exit code, an echoed status, or what ran after `&&`. */
export class Statuses {
  readonly #known = new Map<Command, Status>()
  readonly #line: Line

  constructor(line: Line) {
    this.#line = line
    const { commands, output, exitCode } = line
    const hasLine = (text: string) => text.length > 1 && `\n${output}\n`.includes(`\n${text}\n`)
    for (const command of commands) {
      const code = exitCode === 0 && command.decidesExit ? 0 : echoedCode(command, line)
      if (code !== undefined) this.note(command, code === 0 ? 'passed' : 'failed')
      else if (isEcho(command) && command.needs.length > 0 && this.#isOnly(command) && hasLine(echoedText(command)))
        this.noteRan(command)
    }
    const folderChanges = commands.filter(({ words }) => words[0] === 'cd')
    const lost = CD_FAILED.exec(output.slice(0, 1000) + output.slice(-1000))?.[0]
    const cd = folderChanges.find(({ words }) => lost?.includes(`${words[1]}:`) || lost?.endsWith("can't cd"))
    if (cd) this.note(cd, 'failed')
  }

  #isOnly(echo: Command): boolean {
    return !this.#line.commands.some((other) => other !== echo && other.text === echo.text)
  }

  of(command: Command): Status | undefined {
    return this.#known.get(command)
  }

  /** The first thing known of a command stands. */
  note(command: Command, status: Status): void {
    if (this.#known.has(command)) return
    this.#known.set(command, status)
    if (status !== 'unreached') this.noteRan(command)
    if (status === 'passed') return
    for (const later of this.#line.commands) if (later.needs.includes(command)) this.note(later, 'unreached')
  }

  noteRan({ needs }: Command): void {
    for (const earlier of needs) this.note(earlier, 'passed')
  }

  /** The one command that can have given the line its exit code, if that is not 0. */
  culprit(): Command | undefined {
    const { commands, exitCode } = this.#line
    const deciding = commands.filter((command) => command.decidesExit)
    if (!exitCode || deciding.some((command) => this.of(command) === 'failed')) return undefined
    const suspects = deciding.filter((command) => !this.of(command) && !isPlumbing(command))
    const isGated = suspects[0]?.needs.some((earlier) => !earlier.decidesExit)
    return suspects.length === 1 && !isGated ? suspects[0] : undefined
  }
}
