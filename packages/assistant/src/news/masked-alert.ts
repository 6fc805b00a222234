import { type Alert, alertOf, type Running } from '@side-assistant/oversight'
import type { Timeline } from '@side-assistant/progress'
import { maskSecrets } from '@side-assistant/secrets'

/** It may be the start of a credential, which no finder would know. */
const CUT_WORD = /[!-~]+…$/

/** The alert for a notification, which can show on a locked screen. */
export function maskedAlertOf(timeline: Timeline, running: Running): Alert | undefined {
  const alert = alertOf(timeline, running)
  return alert && { ...alert, text: maskSecrets(alert.text).replace(CUT_WORD, '…') }
}
