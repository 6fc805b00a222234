import type { Call } from '@side-assistant/progress'
import { parseBash } from './bash.ts'
import { type Command, newShell, type Place } from './command.ts'
import { parsePwsh } from './pwsh.ts'
import type { Parsers } from './simple-command.ts'

/** Past these a line is a program that someone is writing, and its commands are not read. */
const MAX_CHARS = 200_000
const MAX_COMMANDS = 500

const parsers: Parsers = {
  bash: (line, place) => parseBash(line, place, parsers),
  pwsh: (line, place) => parsePwsh(line, place, parsers),
}

/** The programs that a shell call runs, in the order in which they are written. */
export function commandsOf(
  { name, command, folder }: Pick<Call, 'name' | 'command' | 'folder'>,
  workspace: string | undefined,
  onDoubt?: Place['onDoubt'],
): Command[] {
  if (!command || command.length > MAX_CHARS) return []
  const commands = parsers[name === 'pwsh' ? 'pwsh' : 'bash'](command, {
    shell: newShell(folder),
    workspace,
    onDoubt,
    depth: 0,
    decidesExit: true,
    isConditional: false,
    needs: [],
    stdout: 'shown',
    stderr: 'shown',
  })
  return commands.length > MAX_COMMANDS ? [] : commands
}
