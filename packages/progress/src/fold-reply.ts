import type { RecordOf } from '@side-assistant/records'
import type { Step } from './timeline.ts'

function discardAttempt(step: Step): void {
  step.reasoning = ''
  step.text = ''
  step.interrupted = undefined
}

export function applyToReply(
  step: Step,
  record: RecordOf<'delta' | 'attempt-reset' | 'attempt-failed' | 'retry' | 'reply'>,
): void {
  // Frames and the log travel apart, so frames may trail the reply that they made up.
  if (step.replied) return
  switch (record.kind) {
    case 'delta':
      if (step.interrupted) discardAttempt(step)
      step[record.channel] += record.text
      break
    case 'attempt-reset':
      discardAttempt(step)
      break
    case 'attempt-failed':
      step.interrupted = true
      break
    case 'retry':
      discardAttempt(step)
      step.retry = { attempt: record.attempt, failure: record.failure }
      break
    case 'reply':
      step.reasoning = record.reasoning
      step.text = record.text
      step.usage = record.usage
      step.retry = undefined
      step.interrupted = record.interrupted || undefined
      step.replied = !record.interrupted || undefined
      break
  }
}
