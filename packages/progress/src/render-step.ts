import { conclusionOf } from './conclusion.ts'
import { renderCalls } from './render-calls.ts'
import { shareBudget } from './share-budget.ts'
import { clipEnd, clipMiddle, clipStart, oneLine } from './text.ts'
import type { Step } from './timeline.ts'

/** Renders in at most `room` characters, its leading line break included. */
type Part = (room: number) => string

const MIN_PROSE_CHARS = 12
const CONCLUSION_SHARE = 0.4

function prose(label: string, text: string, clip: typeof clipEnd): Part {
  const lead = `\n${label}: `
  return (room) => {
    const textRoom = room - lead.length
    const line = oneLine(text, textRoom, clip)
    return line && textRoom >= Math.min(text.trim().length, MIN_PROSE_CHARS) ? lead + line : ''
  }
}

function stateOf({ done, interrupted, retry }: Step): string {
  if (!done) return retry ? ` (unfinished, retry ${retry.attempt})` : ' (unfinished)'
  return interrupted ? ' (cut short)' : ''
}

/**
 * A block of at most `maxChars`: the conclusion, the rest of the reply, the tools, then the thought.
 * A step that is unfinished or was cut short says so and keeps the end of its text and thought.
 * Quoted text is put on one line, so it cannot pass for a heading.
 */
export function renderStep(step: Step, { maxChars }: { maxChars: number }): string {
  const state = stateOf(step)
  const clip = state ? clipStart : clipMiddle
  const conclusion = conclusionOf(step)
  const lead = `Step ${step.number}${state}: `
  const told = step.text.indexOf(conclusion)
  const parts: Part[] = [
    prose('Said', told < 0 ? step.text : step.text.slice(told + conclusion.length), clip),
    (room) => renderCalls(step.calls, room),
    prose('Thought', conclusion.endsWith(step.reasoning.trim()) ? '' : step.reasoning, clip),
  ]
  const claims = parts.map((part) => part(maxChars).length)

  const room = maxChars - lead.length
  const claimed = claims.reduce((sum, claim) => sum + claim)
  const heading = lead + clipEnd(conclusion, Math.max(room * CONCLUSION_SHARE, room - claimed))
  const shares = shareBudget(claims, maxChars - heading.length)
  return clipEnd(heading + parts.map((part, index) => part(shares[index] ?? 0)).join(''), maxChars)
}
