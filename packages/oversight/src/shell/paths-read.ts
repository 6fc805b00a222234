import { pathFrom } from '@side-assistant/progress'
import { Allowance } from './allowance.ts'
import type { Command } from './command.ts'
import { commandsOf, type ShellCall } from './commands-of.ts'

const MAX_PATHS = 200
const MAX_TRIES = 2000

/** They show nothing of what is in a file that they name. */
const NAMES_ONLY =
  /^(?:ls|dir|tree|stat|file|du|wc|test|\[|cd|echo|printf|touch|chmod|rm|mv|cp|find(?! .*-exec)|gci|gi|write-\w+|(?:get-child|get-|copy-|move-|remove-)item|test-path|git (?:status|add|rm|check-ignore|ls-files|commit)) /
const SEARCHES = /^(?:[ef]?grep|rg|ag)$/
const LEAVES_OUT = /^(?:--exclude|:[!^]|!)/
/** What no command has among its words: `< file`, a loop's list, and the commands in `$(…)`. */
const BESIDE_WORDS = /(?<!<)<\s*([^\s<(;|&)]+)|\bfor \w+ in ([^;\n]+)/g
const NESTED = /\(([^()]+)\)|`([^`]+)`/g

function operandsOf({ words: [program = '', ...rest], text, filters }: Command): string[] {
  if (NAMES_ONLY.test(`${text} `) && !filters.some(({ launcher }) => launcher === 'xargs')) return []
  const hasBarePattern = SEARCHES.test(program) && !rest.some((word) => /^-[ef]/.test(word))
  const pattern = hasBarePattern ? rest.findIndex((word) => !word.startsWith('-')) : -1
  const operands = rest.filter((word, at) => at !== pattern && !LEAVES_OUT.test(word) && rest[at - 1] !== '--exclude')
  // Its output will not tell which file a line is from, so it counts as naming the likeliest.
  const isNameless = /^[ef]?grep(?=.* -\w*[rR])(?=.* (?:-\w*h|--no-filename))(?!.* --(?:in|ex)clude)/.test(text)
  const folders = operands.filter((word) => !word.startsWith('-'))
  return isNameless ? [...operands, ...(folders.length > 0 ? folders : ['.']).map((it) => `${it}/.env*`)] : operands
}

/** A path can be part of a word: `HEAD:.env`, `--file=.env`, `open('.env')`. */
const spellingsOf = (word: string) =>
  [...new Set([word, ...word.split(/[\s'"(),=:;]+/)])]
    .map((it) =>
      it.replace(/^\$(?:\{HOME\}|HOME|env:USERPROFILE)(?=[\\/])/i, '~').replace(/^\$\{?PWD\}?(?=[\\/])/i, '.'),
    )
    .filter((it) => it && it.length < 300 && !it.startsWith('-'))

/** What may be the files and folders that a shell call reads, from the workspace. They can have wildcards, and need not exist. */
export function pathsRead(call: ShellCall, workspace: string | undefined): string[] {
  const own = commandsOf(call, workspace)
  if (!own) return []
  const captured = (pattern: RegExp) =>
    [...(call.command ?? '').matchAll(pattern)].slice(0, MAX_PATHS).map(([, a, b]) => a ?? b ?? '')
  const paths = new Set<string>()
  let tries = MAX_TRIES
  function add(folder: string, words: string[]) {
    for (const word of new Set(words)) {
      for (const spelling of spellingsOf(word)) {
        if (paths.size >= MAX_PATHS || tries-- <= 0) return
        paths.add(pathFrom(workspace, folder, spelling))
      }
    }
  }
  const addOperands = (command: Command) => add(command.folder, ['.', ...operandsOf(command)])

  // The line's own come first, since a heredoc can be full of what only looks like the others.
  own.forEach(addOperands)
  add(own[0]?.folder ?? call.folder, captured(BESIDE_WORDS))
  const allowance = new Allowance()
  for (const command of captured(NESTED))
    commandsOf({ ...call, command }, workspace, undefined, allowance)?.forEach(addOperands)
  return [...paths]
}
