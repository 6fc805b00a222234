import type { FileDiff, RecordOf } from '@side-assistant/records'
import { parseArguments, textIn } from './arguments.ts'
import { editedPaths } from './edited-paths.ts'
import type { Call, CallResult } from './timeline.ts'

const SHELL_TOOLS = ['bash', 'pwsh', 'job_output']
const STATUS_CHARS = 400
/** The last line, or the one before a persistent shell's notice that it was reset. */
const STATUS_LINE = /(?:^|\n)\[([^\n]+)\](?:\nThe persistent \w+ shell was reset[^\n]*)?\s*$/
const EXIT_CODE = /^(?:exit code:|shell exited: code|Command finished with exit code|status: \w+, exit code:) (-?\d+)$/
const STOPPED = /^(?:(?:shell )?killed by signal|timed out after|status: failed)/
const PERSISTENT_TIMEOUT = /^Your command timed out after \d+ seconds/
const ABSOLUTE = /^(?:[\\/]|[a-z]:)/i

/** DSH reports a failed command as a successful call whose text ends in a marker. */
function shellStatus(text: string): Pick<CallResult, 'failed' | 'exitCode'> {
  const status = STATUS_LINE.exec(text.slice(-STATUS_CHARS))?.[1] ?? ''
  const code = EXIT_CODE.exec(status)?.[1]
  if (code) return { failed: Number(code) !== 0, exitCode: Number(code) }
  return { failed: STOPPED.test(status) || PERSISTENT_TIMEOUT.test(text) }
}

/** DSH logs no diff for a new file, a call in Code Mode or `str_replace_editor`. */
function diffsFromArguments(call: Call, resultText: string): FileDiff[] {
  const paths = editedPaths(call)
  if (paths.length === 0) return []
  const args = parseArguments(call.arguments) ?? {}
  const created = call.name === 'write' ? !resultText.includes('Updated file') : args.command === 'create'
  const oldText = created ? null : textIn(args.old_string ?? args.old_str)
  const newText = textIn(args.content ?? args.new_string ?? args.file_text ?? args.new_str)
  return paths.map((path) => ({ path, oldText, newText }))
}

function inWorkspace(workspace: string | undefined, cwd: string | undefined, named: string): string {
  const plain = named.replace(/^\.[\\/]/, '')
  const path = cwd && !ABSOLUTE.test(plain) ? `${cwd}${cwd.includes('\\') ? '\\' : '/'}${plain}` : plain
  const inside = workspace && (path.startsWith(`${workspace}/`) || path.startsWith(`${workspace}\\`))
  return inside ? path.slice(workspace.length + 1) : path
}

export function resultOf(call: Call, { text, isError, diffs }: RecordOf<'result'>, workspace?: string): CallResult {
  if (isError) return { text, failed: true }
  if (SHELL_TOOLS.includes(call.name)) return { text, ...shellStatus(text) }
  const changes = diffs?.length ? diffs : diffsFromArguments(call, text)
  if (changes.length === 0) return { text, failed: false }
  return {
    text,
    failed: false,
    diffs: changes.map((diff) => ({ ...diff, path: inWorkspace(workspace, call.cwd, diff.path) })),
  }
}
