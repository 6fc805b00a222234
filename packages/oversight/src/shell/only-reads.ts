import type { Command } from './command.ts'
import { commandsOf, type ShellCall } from './commands-of.ts'
import { isActive } from './roles.ts'

/** A command's text is cut at this length. */
const MAX_CHARS = 2000

/** Look-ups and plumbing that can write, or run another program, at all or with these words. */
const CAN_WRITE = [
  /^(?:tee|tee-object|out-(?!string|null|host)\w+|foreach-object|%|awk|command|less|xxd|export|set|unset) /,
  /^sed (?!-n (?:\d+|\$)(?:,(?:\d+|\$))?p(?: [^-]\S*)* $)/,
  /^(?:sort|tree) (?:.* )?(?:-\w*[oR]|--(?:o|co))/,
  /^uniq (?!(?:-\w+ )*$)/,
  /^find .*-(?:ok|fprint|fls)/,
  /^fd (?:.* )?(?:-\w*[xX]|--exec)/,
  /^(?:rg|ag) .*--(?:pre|pager|hostname-bin)/,
  /^git (?:.* )?(?:-\w*O|--(?:ou|op|ext|upload|exec)|ls-remote|remote -v \S)/,
  /^date (?!(?:-[uIR]\w* )*(?:\+.* )?$)/,
  /^(?:file (?:.* )?(?:-\w*C|--co)|ss (?:.* )?(?:-\w*[KD]|--(?:k|di))|printf -v)/,
  /^(?!(?:node|python|git|p?npm|pip3?|go|cargo|rustc|java|ruby|tsc) )\S+ --(?:help|version) $/,
]

/** PowerShell that is more than commands and their words: expressions, blocks and redirections to a file. */
function hasPwshCode(line: string): boolean {
  const bare = line.replace(/'[^']*'|"[^"$`]*"|2>(?:&1|\s*\$null)(?=[\s;|]|$)|&&/g, '')
  // Typographic quotes are quotes too, and a comment can hide one.
  return /[(){}[\]$@<>`&"']/.test(bare) || /[#\u2018-\u201e]|\r(?!\n)/.test(line)
}

const reads = (command: Command) => !isActive(command) && !CAN_WRITE.some((it) => it.test(`${command.text} `))

/** True only if every part of a shell call is known to change nothing. */
export function onlyReads(call: ShellCall): boolean {
  const { name, command = '' } = call
  if (command.length >= MAX_CHARS || (name === 'pwsh' && hasPwshCode(command))) return false
  let isSure = true
  const commands =
    commandsOf(call, undefined, () => {
      isSure = false
    }) ?? []
  return isSure && commands.length > 0 && commands.every(reads)
}
