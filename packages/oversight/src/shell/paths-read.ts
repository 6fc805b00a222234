import { type Call, pathFrom } from '@side-assistant/progress'
import type { Command } from './command.ts'
import { commandsOf } from './commands-of.ts'

type ShellCall = Pick<Call, 'name' | 'command' | 'folder'>

const MAX_PATHS = 200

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
  [word, ...word.split(/[\s'"(),=:;]+/)]
    .map((it) =>
      it.replace(/^\$(?:\{HOME\}|HOME|env:USERPROFILE)(?=[\\/])/i, '~').replace(/^\$\{?PWD\}?(?=[\\/])/i, '.'),
    )
    .filter((it) => it && it.length < 300 && !it.startsWith('-'))

/** What may be the files and folders that a shell call reads, from the workspace. They can have wildcards, and need not exist. */
export function pathsRead(call: ShellCall, workspace: string | undefined): string[] {
  const captured = (pattern: RegExp) => [...(call.command ?? '').matchAll(pattern)].map(([, a, b]) => a ?? b ?? '')
  const lines = [call.command, ...captured(NESTED).slice(0, MAX_PATHS)]
  const commands = lines.flatMap((command) => commandsOf({ ...call, command }, workspace))
  const from = (folder: string, words: string[]) =>
    words.flatMap(spellingsOf).map((word) => pathFrom(workspace, folder, word))
  const paths = [
    ...from(commands[0]?.folder ?? call.folder, captured(BESIDE_WORDS)),
    ...commands.flatMap((command) => from(command.folder, ['.', ...operandsOf(command)])),
  ]
  return [...new Set(paths)].slice(0, MAX_PATHS)
}
