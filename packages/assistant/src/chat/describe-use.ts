import type { Call } from '@side-assistant/progress'
import type { Approval, Hunk } from '@side-assistant/protocol'
import * as v from 'valibot'
import { exactInputOf } from '../changes/exact-input.ts'
import { hunksBetween, hunksOfEdit } from '../changes/hunks.ts'
import type { ToolUse } from '../host.ts'

const Text = v.fallback(v.optional(v.string()), undefined)
const Edit = v.object({
  ...v.entriesFromList(['command', 'content', 'file_text', 'old_string', 'new_string', 'old_str', 'new_str'], Text),
  insert_line: v.fallback(v.number(), 0),
  replace_all: v.fallback(v.boolean(), false),
})

/** All that the user allows by allowing this call. */
export async function describeUse(use: ToolUse, call: Call): Promise<Pick<Approval, 'input' | 'diffs' | 'escalation'>> {
  const { isKnown, files, escalation } = use
  if (!isKnown) return { input: JSON.stringify(call.args ?? {}, undefined, 2) }
  if (call.kind === 'edit') {
    const input = [...new Set(files.map(({ place, path, real }) => (place === 'workspace' ? path : real)))].join('\n')
    return { input, escalation, diffs: changeOf(call, await files[0]?.text()) }
  }
  if (files.length > 0) return { input: [...new Set(files.map(({ real }) => real))].join('\n') }
  return { input: call.name === 'run_code' ? String(call.args?.code) : exactInputOf(call), escalation }
}

/** `before` is undefined if the file is too large or not text. */
function changeOf({ name, args = {} }: Call, before: string | undefined): Hunk[] {
  const edit = v.parse(Edit, args)
  const isEditor = name === 'str_replace_editor'
  if (name === 'write' || (isEditor && edit.command === 'create')) {
    const newText = (isEditor ? edit.file_text : edit.content) ?? ''
    if (before !== undefined) return hunksBetween(before, newText)
    return hunksOfEdit({ path: '', oldText: null, newText, isOldTextUnknown: true })
  }
  const [oldText = '', newText = ''] = isEditor ? [edit.old_str, edit.new_str] : [edit.old_string, edit.new_string]
  if (isEditor && edit.command === 'insert') {
    const after = before?.split('\n').toSpliced(edit.insert_line, 0, newText).join('\n')
    return hunksBetween(before ?? '', after ?? newText)
  }
  if (!oldText || !before?.includes(oldText)) return hunksOfEdit({ path: '', oldText, newText })
  const replace = edit.replace_all ? 'replaceAll' : 'replace'
  return hunksBetween(
    before,
    before[replace](oldText, () => newText),
  )
}
