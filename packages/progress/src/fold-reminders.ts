import { parseArguments, textIn } from './arguments.ts'
import type { Call, Timeline } from './timeline.ts'

/** One that is due may wait this long behind other prompts. */
const LATE_MS = 60_000
const DELIVERED = /^schedule_id_json: "(.+)"$/gm

/** Only those that fire once: the agent never stops waiting for one that repeats. */
export function noteReminderCall(timeline: Timeline, { name, args }: Call, text: string): void {
  if (!/^schedule_(?:create|update|delete)$/.test(name)) return
  const answer = parseArguments(text)
  const id = textIn(answer?.id ?? args?.id)
  const dueAt = Date.parse(textIn(answer?.scheduledAt))
  const waits = name !== 'schedule_delete' && (answer?.kind === 'after' || answer?.kind === 'at') && dueAt > 0
  const others = timeline.reminders.filter((reminder) => reminder.id !== id)
  timeline.reminders = waits
    ? [...others, { id, step: timeline.steps.length, dueAt, prompt: textIn(answer.prompt) }]
    : others
}

export function noteReminderInput(timeline: Timeline, text: string): void {
  const delivered = [...text.matchAll(DELIVERED)].map(([, id]) => id)
  timeline.reminders = timeline.reminders.filter(({ id }) => !delivered.includes(id))
}

/** The log does not tell of one that the user deleted, except by its never coming. */
export function dropOverdueReminders(timeline: Timeline, time = 0): void {
  timeline.reminders = timeline.reminders.filter(({ dueAt }) => dueAt + LATE_MS > time)
}
