import * as v from 'valibot'

/** Thrown for data that DSH cannot have written. */
export class DecodeError extends Error {
  override name = 'DecodeError'
  /** Counts from 1. Set by `decodeLog`. */
  readonly line?: number

  constructor(message: string, line?: number) {
    super(line === undefined ? message : `Line ${line}: ${message}`)
    this.line = line
  }
}

/** Returns `value` as the schema reads it, or throws an error that names `what` and the field at fault. */
export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  what: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = v.getDotPath(issue)
  throw new DecodeError(`Malformed ${what}${path ? ` at ${path}` : ''}: ${issue.message}`)
}

export const Typed = v.object({ type: v.string() })
export const OptionalText = v.optional(v.string())
export const OptionalNumber = v.optional(v.number())
export const FailureShape = v.object({ message: v.string(), code: OptionalText })
