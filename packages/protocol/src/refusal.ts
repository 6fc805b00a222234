import * as v from 'valibot'

export const REFUSAL_STATUS = {
  'bad-request': 400,
  forbidden: 403,
  'unknown-assistant': 404,
  'unknown-stream': 404,
  'not-found': 404,
  'wrong-method': 405,
  busy: 409,
  'provider-moved': 409,
  'too-large': 413,
  'wrong-content-type': 415,
  'images-unsupported': 422,
  'too-many': 429,
  'in-use': 423,
  internal: 500,
  unavailable: 503,
  storage: 507,
} as const

export type RefusalCode = keyof typeof REFUSAL_STATUS

/** Where a code alone does not tell the user what to do. */
export type RefusalReason =
  | 'invalid'
  | 'too-long'
  | 'no-room'
  | 'model-gone'
  | 'permission-gone'
  | 'image-refused'
  | 'file-lost'
  | 'queue-full'
  | 'chats-full'
  | 'unanswered'
  | 'log-unreadable'
  | 'no-answer'
  | 'signed-out'
  | 'unexpected'

/** A request that was not carried out. The code and the reason are for the UI to translate; the message names the cause. */
export class Refusal extends Error {
  readonly code: RefusalCode
  readonly reason?: RefusalReason

  constructor(code: RefusalCode, message: string, reason?: RefusalReason) {
    super(message)
    this.code = code
    this.reason = reason
  }
}

export const RefusalBody = v.object({
  error: v.object({
    code: v.picklist(Object.keys(REFUSAL_STATUS) as RefusalCode[]),
    message: v.string(),
    /** A page may be older than its host, and then goes by the code. */
    reason: v.optional(v.custom<RefusalReason>((reason) => typeof reason === 'string')),
  }),
})

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Parses `input`, or refuses it with a message that names the key at fault. */
export function parseOrRefuse<Schema extends v.GenericSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const code = issue.type === 'max_length' || issue.type === 'max_bytes' ? 'too-large' : 'bad-request'
  const cause = issue.type === 'strict_object' && issue.expected === 'never' ? 'unknown key' : issue.message
  const path = v.getDotPath(issue)
  throw new Refusal(
    code,
    (path ? `${path}: ${cause}` : cause).slice(0, 300),
    code === 'too-large' ? 'too-long' : 'invalid',
  )
}
