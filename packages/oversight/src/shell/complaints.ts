import type { Command } from './command.ts'
import { launcherOf } from './unwrap.ts'

/** How each shell names a program that it cannot start. A start-up file's complaint is about none of the line's. */
const MISSING = [
  /^(?!\S*(?:rc|profile): )(?:\S+: )?(?:(?:line )?\d+: )?(\S+): (?:command )?not found$/gm,
  /(?:The term|术语) ?['“]([^'”\n]+)['”] ?(?:is not recognized|不会被识别|未被识别)/g,
  /无法将“([^”\n]{1,260})”项识别为/g,
  /^'([^'\n]+)' (?:is not recognized as an internal|不是内部或外部命令)/gm,
  /(?:File|无法加载文件) ([^\n]{1,260}?\.ps1)(?: cannot be loaded|[，。])/g,
]
const NO_FOLDER = /\b(?:cd|pushd): (?:([^\n]{1,300}): (?:No such file|Not a directory)|can't cd to (.+))/

/** PowerShell runs nothing of a line that it cannot parse, as the old one cannot `&&`. A script's error names its file. */
export const UNPARSED = /^\[stderr\]\n(?:ParserError:\n|(?:.*\n){1,12}.*ParserError: \(:\) \[\], ParentContains)/

export const missingProgramsIn = (output: string): string[] => [
  ...new Set(MISSING.flatMap((pattern) => Array.from(output.matchAll(pattern), ([, name = '']) => launcherOf(name)))),
]

/** What the shell and its small programs have said went wrong. */
export function complaintsIn(output: string) {
  const missing = missingProgramsIn(output)
  const [, bashFolder, dashFolder] = NO_FOLDER.exec(output) ?? []
  const speakers = new Set(
    Array.from(output.matchAll(/^(?:\S+: line \d+: )?([\w-]+) ?: /gm), ([, name]) => name?.toLowerCase()),
  )
  return {
    couldNotStart: ({ launcher }: Command) => missing.includes(launcher),
    lostFolder: ({ words: [program, folder = ''] }: Command) =>
      (program === 'cd' || program === 'pushd') && folder === (bashFolder ?? dashFolder),
    isFrom: ({ launcher }: Command) => speakers.has(launcher),
  }
}
