import { fileOfBase64 } from '../state/file-of-base64.ts'
import type { Text } from '../text/en.ts'
import type { Attached, Context, SessionRef } from './context.ts'

/** `args` is the end of the main draft, where 0.1.0-rc.8 writes an `@` file by its name alone. */
export function withFullMentions(ctx: Context, { sessionId }: SessionRef, args: string): string {
  const scope = ctx.sessions.scope(sessionId)
  const state = scope && ctx.get('conversation')?.input.for(scope).state.getSnapshot()
  const start = state?.draft.lastIndexOf(args) ?? -1
  if (!state || start < 0) return args
  return state.occurrences.reduceRight((text, { offset, length, clipboardText }) => {
    const at = offset - start
    return at < 0 || !clipboardText ? text : text.slice(0, at) + clipboardText + text.slice(at + length)
  }, args)
}

/** Throws if anything else is attached, which would be lost. */
export function imagesOf(attached: Attached[], text: Text): File[] {
  return attached.map((file) => {
    if (!('data' in file)) throw new Error(text.commandImagesOnly)
    return fileOfBase64(file.data, file.name ?? '', file.mediaType)
  })
}
