import type { Assistant } from '../../state/roster.ts'
import { useApp } from '../root.tsx'

export function activityOf(assistants: (Assistant | undefined)[]): 'answering' | 'unread' | undefined {
  if (assistants.some((assistant) => assistant?.answering)) return 'answering'
  return assistants.some((assistant) => assistant?.unread) ? 'unread' : undefined
}

/** A spinner while any of the assistants answers, else a dot if one has an answer that was not seen. */
export function Mark({ of }: { of: (Assistant | undefined)[] }) {
  const { text } = useApp()
  const activity = activityOf(of)
  return activity ? <span class="sa-mark" data-state={activity} role="img" aria-label={text[activity]} /> : null
}
