import type { Call } from '@side-assistant/progress'
import { Allowance, TooLarge } from './allowance.ts'
import { parseBash } from './bash.ts'
import { type Command, newShell, type Place } from './command.ts'
import { parsePwsh } from './pwsh.ts'
import type { Parsers } from './simple-command.ts'

export type ShellCall = Pick<Call, 'name' | 'command' | 'folder'>

/** The parser passes over a heredoc many times faster than over anything else. */
const MAX_CHARS = { inAll: 200_000, besideHeredocs: 50_000 }
const HEREDOC = /<<-? ?(['"]?)(\w{1,40})\1[\s\S]*?(?:\n\t*\2$|(?![\s\S]))|@(['"])\r?\n[\s\S]*?(?:\n\3@|(?![\s\S]))/gm

const isTooLong = (line: string) =>
  line.length > MAX_CHARS.besideHeredocs &&
  (line.length > MAX_CHARS.inAll || line.replace(HEREDOC, '').length > MAX_CHARS.besideHeredocs)

const parsers: Parsers = {
  bash: (line, place) => parseBash(line, place, parsers),
  pwsh: (line, place) => parsePwsh(line, place, parsers),
}

/** The programs that a shell call runs, in the order in which they are written. Undefined if it is too large to read. */
export function commandsOf(
  { name, command, folder }: ShellCall,
  workspace: string | undefined,
  onDoubt?: Place['onDoubt'],
  allowance = new Allowance(),
): Command[] | undefined {
  if (!command) return []
  if (isTooLong(command)) return undefined
  try {
    allowance.spend('chars', command.length)
    return parsers[name === 'pwsh' ? 'pwsh' : 'bash'](command, {
      shell: newShell(folder),
      workspace,
      onDoubt,
      depth: 0,
      allowance,
      decidesExit: true,
      isConditional: false,
      needs: [],
      stdout: 'shown',
      stderr: 'shown',
    })
  } catch (error) {
    if (error instanceof TooLarge) return undefined
    throw error
  }
}

/** Nothing is known of such a call: that `detaches` and `pathsRead` find nothing in it says nothing. */
export const isTooLarge = (call: ShellCall): boolean => commandsOf(call, undefined) === undefined
