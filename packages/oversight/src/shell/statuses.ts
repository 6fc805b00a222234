import type { Command } from './command.ts'
import { complaintsIn } from './complaints.ts'
import { isEcho, isPlumbing } from './roles.ts'
import { VARIABLE } from './variables.ts'

/** A command line that has returned. */
export interface Line {
  commands: Command[]
  /** Without colours and carriage returns. */
  output: string
  exitCode: number | undefined
}

export type Status = 'passed' | 'failed' | 'unreached'

/** What a program exits with when `head` has stopped reading it. */
const BROKEN_PIPE = 141
const ECHO_CHARS = 300

const escaped = (text: string) => text.replace(/[.*+?^$|()[\]{}\\]/g, '\\$&')
export const echoedText = ({ words }: Command) =>
  words
    .slice(1)
    .filter((word) => !/^-[a-z]+$/i.test(word))
    .join(' ')
    .replace(/\\n|`n/g, '')
    .trim()

/** The code that an `echo "exit: $?"` has printed. */
function echoedCode(echo: Command, { commands, output }: Line): number | undefined {
  if (!echo.tells || !isEcho(echo) || echo.text.length > ECHO_CHARS) return undefined
  const [before = '', ...after] = echoedText(echo)
    .split(echo.tells.variable)
    .map((text) => text.replace(VARIABLE, '\0').split(/\0+/).map(escaped).join('\\S{0,80}'))
  if (`${before}${after}`.split('\\S{').length > 3) return undefined
  const twins = commands.filter(({ text }) => text === echo.text)
  const printed = [...output.matchAll(new RegExp(`^${before}(-?\\d+|True|False)${after.join('\\w+')}$`, 'gm'))]
  const code = printed.length === twins.length ? printed[twins.indexOf(echo)]?.[1] : undefined
  return code === undefined ? undefined : code === 'True' ? 0 : code === 'False' ? 1 : Number(code)
}

/** What the shell itself proves of each command: by the exit code, an echoed status, or what ran after `&&`. */
export class Statuses {
  readonly #known = new Map<Command, Status>()
  /** Groups of commands of which one has failed. */
  readonly #failedGroups: Command[][] = []
  readonly #complaints: ReturnType<typeof complaintsIn>
  readonly #line: Line

  constructor(line: Line) {
    this.#line = line
    const { commands, output, exitCode } = line
    this.#complaints = complaintsIn(output)
    if (exitCode === 0) for (const command of commands) if (command.decidesExit) this.note(command, 'passed')
    // Before any echo: a program that PowerShell could not start leaves the last one's code standing.
    for (const command of commands) if (this.#complaints.couldNotStart(command)) this.note(command, 'failed')
    const printed = new Set(output.split('\n'))
    for (const echo of commands.filter(isEcho)) {
      const code = echoedCode(echo, line)
      const text = echoedText(echo)
      if (code !== undefined || (text.length > 1 && printed.has(text) && this.#isOnly(echo))) this.noteRan(echo)
      if (code === 0) for (const command of echo.tells?.of ?? []) this.note(command, 'passed')
      else if (code && code !== BROKEN_PIPE) this.#failedGroups.push(echo.tells?.of ?? [])
    }
    const lostFolder = commands.filter((command) => this.#complaints.lostFolder(command))
    if (lostFolder.length === 1 && lostFolder[0]) this.note(lostFolder[0], 'failed')
    this.settleEchoed()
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

  /** The one command of a failed group that can have been the cause. What it needed can have been too. */
  #culpritAmong(group: Command[]): Command | undefined {
    const candidates = new Set(group)
    for (const { needs } of candidates) for (const earlier of needs) candidates.add(earlier)
    if (group.some((command) => this.of(command) === 'failed')) return undefined
    const suspects = [...candidates].filter(
      (command) => !this.of(command) && (!isPlumbing(command) || this.#complaints.isFrom(command)),
    )
    return suspects.length === 1 && !suspects[0]?.isConditional ? suspects[0] : undefined
  }

  /** Blames each echoed failure that has only one suspect left. */
  settleEchoed(): void {
    for (const group of this.#failedGroups) {
      const culprit = this.#culpritAmong(group)
      if (culprit) this.note(culprit, 'failed')
    }
  }

  /** Whether an echoed failure may be this command's. */
  isSuspected(command: Command): boolean {
    return this.#failedGroups.some((group) => group.includes(command))
  }

  /** The one command that can have given the line its exit code, if that is not 0. */
  culprit(): Command | undefined {
    const { commands, exitCode } = this.#line
    if (!exitCode || exitCode === BROKEN_PIPE) return undefined
    return this.#culpritAmong(commands.filter(({ decidesExit, mayEndLine }) => decidesExit || mayEndLine))
  }
}
