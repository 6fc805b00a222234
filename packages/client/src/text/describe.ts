import type { Failure } from '@side-assistant/protocol'
import type { Problem } from '../link/call.ts'
import type { Text } from './en.ts'

export const lookUp = (phrases: Record<string, string>, code = '') =>
  Object.hasOwn(phrases, code) ? phrases[code] : undefined

export function describeProblem({ code, message }: Problem, text: Text): string {
  const kind = lookUp(text.refusals, code)
  return kind ? `${kind}: ${message}` : message
}

export const describeFailure = ({ code, message }: Failure, text: Text): string =>
  lookUp(text.failures, code) ?? (code && !message.includes(code) ? `${message} (${code})` : message)
