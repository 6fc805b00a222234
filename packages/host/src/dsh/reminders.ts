import type { Host } from '@side-assistant/assistant'
import { ifWorking } from './services.ts'
import type { Context } from './types.ts'

/** DSH keeps reminders beside the log, which never learns that the user has deleted or changed one. */
export async function listReminders(ctx: Context, sessionId: string): ReturnType<Host['reminders']> {
  const records = await ifWorking(ctx, 'schedule', (schedule) => schedule.list({ sessionId }).catch(() => undefined))
  return records
    ?.filter(({ kind }) => kind === 'after' || kind === 'at')
    .map(({ id, prompt, scheduledAt }) => ({ id, prompt, dueAt: Date.parse(scheduledAt) }))
}
