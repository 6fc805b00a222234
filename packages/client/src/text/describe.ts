import type { Alert, Failure } from '@side-assistant/protocol'
import type { Problem } from '../link/call.ts'
import type { Text } from './en.ts'

export const lookUp = (phrases: Record<string, string>, code = '') =>
  Object.hasOwn(phrases, code) ? phrases[code] : undefined

/** Where a phrase has this, the words of the provider or the host go. Elsewhere they would tell the user nothing. */
const DETAIL = '{}'

const fill = (phrase: string, detail: string) => phrase.replace(DETAIL, () => detail)

/** The codes of DSH 0.1.0-rc.8 and 0.2 that call for the same words as another. */
const SAME_AS: Record<string, string> = {
  INTERRUPTED: 'interrupted',
  EMPTY_RESPONSE: 'empty',
  INVALID_CREDENTIAL: 'MISSING_CREDENTIAL',
  NO_CREDENTIAL_STORE: 'MISSING_CREDENTIAL',
  ACCOUNT_SIGN_IN_REQUIRED: 'ACCOUNT_SIGNED_OUT',
  ACCOUNT_TOKEN_INVALID: 'ACCOUNT_SIGNED_OUT',
  ACCOUNT_QUOTA: 'QUOTA',
  HTTP_402: 'QUOTA',
  HTTP_408: 'TIMEOUT',
  HTTP_413: 'CONTEXT_WINDOW_EXCEEDED',
  UNKNOWN_MODEL: 'NO_ADAPTER',
  MODEL_UNSUPPORTED: 'NO_ADAPTER',
  REGISTRATION_DISPOSED: 'NO_ADAPTER',
  HTTP_404: 'INVALID_CONFIG',
  INVALID_MODEL_CONTEXT: 'INVALID_CONFIG',
  INVALID_MODEL_INFO: 'INVALID_CONFIG',
  INVALID_MODEL_MAX_TOKENS: 'INVALID_CONFIG',
  INVALID_MODEL_REASONING: 'INVALID_CONFIG',
  IMAGE_OFFLOAD_REQUIRED: 'UNSUPPORTED_CONTENT',
  FILES_API: 'INVALID_REQUEST',
  UNSUPPORTED_OPTION: 'INVALID_REQUEST',
  INVALID_RESPONSE: 'STREAM_CLOSED',
  MALFORMED_RESPONSE: 'STREAM_CLOSED',
}

/** An error of the browser's own has the code `internal` and no reason, and is in the user's words already. */
export function describeProblem({ code, message, reason }: Problem, text: Text): string {
  const phrase = lookUp(text.reasons, reason) ?? lookUp(text.refusals, code) ?? DETAIL
  return fill(phrase, message.replace(/^Could not save: /, ''))
}

export function describeFailure({ code = '', message }: Failure, text: Text): string {
  const known = lookUp(text.failures, lookUp(SAME_AS, code) ?? code) ?? lookUp(text.refusals, code)
  return fill(known ?? (code.startsWith('HTTP_') ? text.failures.INVALID_REQUEST : text.failures.UNKNOWN), message)
}

/** Why a turn of the main agent died. Without an error, the host gives DSH's word for how the turn ended. */
export const describeCause = (cause: string, text: Text, code?: string): string =>
  code ? describeFailure({ code, message: cause }, text) : (text.causes.get(cause) ?? cause)

export const detailOf = (alert: Pick<Alert, 'kind' | 'text' | 'code'>, text: Text): string =>
  alert.kind === 'failed' ? describeCause(alert.text, text, alert.code) : alert.text
