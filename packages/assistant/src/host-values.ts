// What the host gives us to store, and gets back.
import * as v from 'valibot'

export const Permission = v.object({ id: v.string(), sandbox: v.string(), approval: v.string() })
export type Permission = v.InferOutput<typeof Permission>

export const Access = v.object({ preset: v.optional(v.string()), permission: Permission })
export type Access = v.InferOutput<typeof Access>

/** The host's reference to an image. Its other keys are the host's business and are handed back unchanged. */
export const StoredImage = v.looseObject({
  attachmentId: v.string(),
  mediaType: v.string(),
  name: v.optional(v.string()),
})
export type StoredImage = v.InferOutput<typeof StoredImage>
