import { type Alert, alertOf, type Running } from '@side-assistant/oversight'
import type { Timeline } from '@side-assistant/progress'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'

/** It may be the start of a credential, which no finder would know. */
const CUT_WORD = /[!-~]+…$/

/** The alert without credentials: a notification can show on a locked screen, and a record can be copied. */
export function maskedAlertOf(
  timeline: Timeline,
  running: Running,
  mask: (text: string) => string = maskAllSecrets,
): Alert | undefined {
  const alert = alertOf(timeline, running)
  return alert && { ...alert, text: mask(alert.text).replace(CUT_WORD, '…') }
}
