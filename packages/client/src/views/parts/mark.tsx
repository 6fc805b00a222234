import type { Assistant } from '../../state/roster.ts'
import { useApp } from '../root.tsx'
import { Icon } from './icon.tsx'

const MOST_URGENT_FIRST = ['needsApproval', 'answering', 'hasJobs', 'unread'] as const

export const activityOf = (assistants: (Assistant | undefined)[]) =>
  MOST_URGENT_FIRST.find((activity) => assistants.some((assistant) => assistant?.[activity]))

/** A spinner while any of the assistants answers or runs a command; a dot if one waits for approval or has an answer not yet seen. */
export function Mark({ of }: { of: (Assistant | undefined)[] }) {
  const { text } = useApp()
  const activity = activityOf(of)
  return activity ? <span class="sa-mark" data-state={activity} role="img" aria-label={text[activity]} /> : null
}

export function TemporaryMark({ of }: { of: Assistant | undefined }) {
  const { text } = useApp()
  return of?.temporary ? (
    <span class="sa-line" role="img" aria-label={text.temporary} title={text.temporaryGreeting}>
      <Icon name="temporary" />
    </span>
  ) : null
}

/** The marks lead: at the end of a tab the host's cross appears under the pointer. */
export function TabLabel({ of, fallback }: { of: Assistant | undefined; fallback: string }) {
  return (
    <>
      <Mark of={[of]} />
      <TemporaryMark of={of} />
      {!activityOf([of]) && !of?.temporary && <Icon name="assistant" />}
      <span class="sa-clip">{of?.name ?? fallback}</span>
    </>
  )
}
