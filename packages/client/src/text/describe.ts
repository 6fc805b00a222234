import type { Alert, Failure } from '@side-assistant/protocol'
import type { Problem } from '../link/call.ts'
import type { Text } from './en.ts'

export const lookUp = (phrases: Record<string, string>, code = '') =>
  Object.hasOwn(phrases, code) ? phrases[code] : undefined

export function describeProblem({ code, message }: Problem, text: Text): string {
  if (code === 'provider-moved') return text.providerMoved
  const kind = lookUp(text.refusals, code)
  return kind ? `${kind}: ${message}` : message
}

export const describeFailure = ({ code, message }: Failure, text: Text): string =>
  lookUp(text.failures, code) ?? (code && !message.includes(code) ? `${message} (${code})` : message)

/** Without an error, the host gives DSH's code for how the turn ended. */
export const describeCause = (cause: string, text: Text): string => text.causes.get(cause) ?? cause

export const detailOf = (alert: Alert, text: Text): string =>
  alert.kind === 'failed' ? describeCause(alert.text, text) : alert.text
