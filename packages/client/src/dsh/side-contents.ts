import { fileOfBase64 } from '../state/file-of-base64.ts'
import type { Text } from '../text/en.ts'
import type { Attached, Context, SessionRef } from './context.ts'

function draftOf(ctx: Context, { sessionId }: SessionRef) {
  const scope = ctx.sessions.scope(sessionId)
  return scope && ctx.get('conversation')?.input.for(scope).state.getSnapshot()
}

/** `args` is the end of the main draft, where 0.1.0-rc.8 writes an `@` file by its name alone. */
export function withFullMentions(ctx: Context, from: SessionRef, args: string): string {
  const state = draftOf(ctx, from)
  const start = state?.draft.lastIndexOf(args) ?? -1
  if (!state || start < 0) return args
  return state.occurrences.reduceRight((text, { offset, length, clipboardText }) => {
    const at = offset - start
    return at < 0 || !clipboardText ? text : text.slice(0, at) + clipboardText + text.slice(at + length)
  }, args)
}

/** Throws if a file cannot be had, since it would be lost. */
export function filesOf(ctx: Context, from: SessionRef, attached: Attached[], text: Text): File[] {
  const held = ctx.get('conversation')?.resolveDraftAttachments?.(draftOf(ctx, from)?.attachmentIds ?? [])
  if (held?.length === attached.length) return held.map(({ file }) => file)
  return attached.map((file) => {
    if (!('data' in file)) throw new Error(text.commandImagesOnly)
    return fileOfBase64(file.data, file.name ?? '', file.mediaType)
  })
}
