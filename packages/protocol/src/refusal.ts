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

/** A request that was not carried out. The code is for the UI to translate; the message names the cause. */
export class Refusal extends Error {
  readonly code: RefusalCode

  constructor(code: RefusalCode, message: string) {
    super(message)
    this.code = code
  }
}

export const RefusalBody = v.object({
  error: v.object({ code: v.picklist(Object.keys(REFUSAL_STATUS) as RefusalCode[]), message: v.string() }),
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
  throw new Refusal(code, (path ? `${path}: ${cause}` : cause).slice(0, 300))
}
