import { argumentsOf, textIn } from './arguments.ts'
import type { Call } from './timeline.ts'

const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*\S)/gm

/** The files that a call of one of DSH's editing tools would change, as the model named them. */
export function editedPaths(call: Pick<Call, 'name' | 'arguments' | 'args'>): string[] {
  if (!['write', 'edit', 'str_replace_editor', 'apply_patch'].includes(call.name)) return []
  const args = argumentsOf(call) ?? {}
  if (call.name === 'apply_patch')
    return [...textIn(args.input).matchAll(PATCHED_FILE)].flatMap((match) => match[1] ?? [])
  const path = textIn(args.file_path ?? args.path)
  return path && args.command !== 'view' ? [path] : []
}
