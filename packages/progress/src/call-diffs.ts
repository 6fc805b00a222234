import type { FileDiff, RecordOf } from '@side-assistant/records'
import { textIn } from './arguments.ts'
import { pathFrom } from './paths.ts'
import type { Call } from './timeline.ts'

/** DSH logs no diff for a new file, a call in Code Mode or `str_replace_editor`. */
function diffsFromArguments({ name, args = {}, paths }: Call, { text, diffs }: RecordOf<'result'>): FileDiff[] {
  const isWhole = name === 'write' || args.command === 'create'
  const isRewrite = name === 'write' && text.includes('Updated file')
  // DSH compared the two, and found them the same.
  if (isRewrite && diffs) return []
  const oldText = isWhole && !isRewrite ? null : textIn(args.old_string ?? args.old_str)
  const newText = textIn(args.content ?? args.new_string ?? args.file_text ?? args.new_str)
  const isOldTextUnknown = isRewrite || name === 'apply_patch'
  if (oldText === newText && !isOldTextUnknown) return []
  return paths.map((path) => ({ path, oldText, newText, ...(isOldTextUnknown && { isOldTextUnknown }) }))
}

/** What a successful call changed; undefined if nothing. */
export function diffsOf(call: Call, result: RecordOf<'result'>, workspace: string | undefined): FileDiff[] | undefined {
  const diffs = result.diffs?.length
    ? result.diffs.map((diff) => ({ ...diff, path: pathFrom(workspace, call.folder, diff.path) }))
    : diffsFromArguments(call, result)
  return diffs.length > 0 ? diffs : undefined
}
