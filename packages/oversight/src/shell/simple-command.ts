import { pathFrom } from '@side-assistant/progress'
import { type Command, MAX_DEPTH, newShell, type Parser, type Place } from './command.ts'
import { isEcho } from './roles.ts'
import { launcherOf, unwrap } from './unwrap.ts'
import { expand, statusIn } from './variables.ts'

export type Parsers = Record<'bash' | 'pwsh', Parser>

const CHANGES_FOLDER = /^(?:cd|chdir|pushd|set-location|push-location|sl)$/
/** A runner's name and its options are far shorter. What is longer is a script or a file being written. */
const TEXT_CHARS = 2000
const MAX_FILTERS = 8

/** The script that `bash -c`, `pwsh -Command` or `cmd /c` is given. */
function scriptOf([program = '', ...rest]: string[]): [keyof Parsers, string] | undefined {
  const after = (flag: RegExp) => {
    const at = rest.findIndex((word) => flag.test(word))
    return at < 0 ? [] : rest.slice(at + 1)
  }
  const [script] = /^(?:ba|z|da)?sh$/.test(program) ? after(/^-[a-z]*c$/) : []
  if (script) return ['bash', script]
  const words = /^(?:pwsh|powershell|cmd)$/.test(program) ? after(/^(?:-c|-command|\/\/?c)$/i) : []
  // But for its `&`, a line of `cmd` reads as PowerShell.
  const line = program === 'cmd' ? words.join(' ').replace(/(?<![&>])&(?!&)/g, ';') : words.join(' ')
  return line ? ['pwsh', line] : undefined
}

function changeFolder([program = '', ...rest]: string[], { shell, workspace }: Place): void {
  if (/^pop(?:d|-location)$/.test(program)) shell.folder = shell.pushed.pop() ?? shell.folder
  if (!CHANGES_FOLDER.test(program)) return
  if (program.startsWith('push')) shell.pushed.push(shell.folder)
  shell.folder = pathFrom(workspace, shell.folder, rest.find((word) => !/^-\w|^\/d$/.test(word)) ?? '~')
}

function setOptions(text: string, { shell }: Place): void {
  if (text.includes('pipefail')) shell.pipefail = !text.includes('+o pipefail')
  if (/ [-+]\w*e/.test(text)) shell.errexit = / -\w*e/.test(text)
}

/** What follows an `exit` may never run, and `exit $code` hands an earlier status on. */
function leave(exit: Command, { shell, isGuard }: Place): void {
  if (isGuard) return
  if (exit.decidesExit) for (const command of exit.tells?.of ?? []) command.decidesExit = true
  exit.mayEndLine = !(exit.decidesExit && exit.tells?.of.length)
  exit.decidesExit = false
  shell.mayHaveLeft = /^(?:throw|exit [1-9])/.test(exit.text) ? (shell.mayHaveLeft ?? 'failing') : 'anyhow'
}

/** Notes what a command does to its shell, and looks into a shell that it starts. */
export function simpleCommand(written: string[], outer: Place, parsers: Parsers): Command[] {
  const { shell, depth, needs, stdout, stderr, allowance } = outer
  allowance.spend('commands', 1)
  allowance.spend('words', written.length)
  const decidesExit = outer.decidesExit && shell.mayHaveLeft !== 'anyhow'
  const isConditional = outer.isConditional || shell.mayHaveLeft !== undefined
  const place = { ...outer, decidesExit, isConditional }
  const expanded = written.map((word) => {
    const text = word.length < TEXT_CHARS ? expand(word, shell) : word
    allowance.spend('chars', text.length)
    return text
  })
  const words = unwrap(expanded)
  const script = depth < MAX_DEPTH ? scriptOf(words) : undefined
  if (script || words.length !== written.length || words[0] !== written[0]?.toLowerCase()) outer.onDoubt?.()
  if (script) return parsers[script[0]](script[1], { ...place, shell: newShell(shell.folder), depth: depth + 1 })
  const command: Command = {
    words,
    text: words.join(' ').slice(0, TEXT_CHARS),
    launcher: launcherOf(expanded[0] ?? ''),
    folder: shell.folder,
    decidesExit,
    mayEndLine: shell.errexit === true && !place.isTested && !place.isGuard,
    isConditional,
    needs,
    filters: [],
    ownsStatus: true,
    isTimed: written.slice(0, -words.length).some((word) => /^g?timeout$/.test(word)),
    stdout,
    stderr,
  }
  const isExit = words[0] === 'exit' || words[0] === 'throw'
  if (isEcho(command) || words[0] === 'exit') command.tells = statusIn(command.text, shell)
  if (isExit) leave(command, place)
  else if (words[0] === 'set') setOptions(command.text, place)
  else changeFolder(words, place)
  return [command]
}

/** The commands that have succeeded if this piece of the line has. */
export const ownersOf = (commands: Command[]): Command[] => commands.filter(({ ownsStatus }) => ownsStatus)

/** For commands whose failure the piece of the line around them does not show. */
export function disown(commands: Command[]): Command[] {
  for (const command of commands) command.ownsStatus = false
  return commands
}

/** Joins the stages of a pipeline. `keepsStatus` says that a stage which fails makes the whole pipeline fail. */
export function pipe(stages: Command[][], keepsStatus: boolean): Command[] {
  for (const [index, stage] of stages.slice(0, -1).entries()) {
    const filters = stages
      .slice(index + 1, index + 1 + MAX_FILTERS)
      .flat()
      .slice(0, MAX_FILTERS)
    for (const command of stage) {
      command.filters = [...command.filters, ...filters].slice(0, MAX_FILTERS)
      command.decidesExit &&= keepsStatus
      command.mayEndLine &&= keepsStatus
      command.ownsStatus &&= keepsStatus
    }
  }
  return stages.flat()
}
