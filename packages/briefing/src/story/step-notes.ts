import { type Input, oneLine, type Step, type Turn } from '@side-assistant/progress'
import { rankNewest, rankProse } from '../passages/prose.ts'
import { callNotes } from './call-notes.ts'
import { isSummary } from './chapters.ts'
import { Note, type NotePlan } from './note.ts'
import type { Scene } from './scene.ts'
import { CERTAIN, worthOf } from './worth.ts'

const ENDINGS = {
  aborted: 'the user stopped it',
  blocked: 'a plugin blocked it',
  error: 'an error',
  'max-tokens': 'the model’s output limit',
  interrupted: 'it was interrupted',
  forked: 'the session was forked',
}

function proseNote(scene: Scene, text: string, plan: Omit<NotePlan, 'chars' | 'passages'>, rank = rankProse): Note[] {
  if (!text.trim()) return []
  return [new Note({ ...plan, chars: text.length, passages: () => rank(scene.shorten(text), scene.maxChars) })]
}

export interface Standing {
  /** Its opening is told at any age. */
  isLandmark: boolean
  /** If it is how a turn ended: how many turns have ended since. */
  laterReplies?: number
}

/** What the agent said in a step, or else what it called its command. */
export function saidNotes(scene: Scene, step: Step, { isLandmark, laterReplies }: Standing): Note[] {
  const { number, text, calls, done, interrupted } = step
  const age = scene.ageOf(number)
  const base = { step: number, place: 'said', lead: ' ' } as const
  const least = scene.isLatest(number) ? CERTAIN / (1 + age) : isLandmark ? 1 : 0
  if (!text.trim()) {
    const described = calls.flatMap(({ description, command }) => (command && description) || [])
    return proseNote(scene, described.join('; '), { ...base, worth: worthOf('description', age, { least }) })
  }
  if (interrupted || (!done && !step.replied && calls.length === 0)) {
    return proseNote(scene, text, { ...base, worth: worthOf('unfinished', age, { least }) }, rankNewest)
  }
  const worth =
    laterReplies === undefined
      ? worthOf('narration', age, { least })
      : worthOf('reply', age, { least: Math.max(least, 6 / (20 + laterReplies)), share: 1 / (1 + 2 * laterReplies) })
  return proseNote(scene, text, { ...base, worth })
}

/** Its calls and its thought. */
export function workNotes(scene: Scene, step: Step): Note[] {
  const { number, reasoning, calls, text } = step
  const isCutOff = !step.done || (!text.trim() && calls.length === 0 && step.number === scene.timeline.steps.length)
  const worth = worthOf(isCutOff ? 'unfinished' : 'thought', scene.ageOf(number), {
    // Where a model says nothing, its thought is its narration.
    share: text.trim() || isCutOff ? 1 : 2,
  })
  const thought = { step: number, place: 'within', lead: '- thought: ', indent: '    ', worth } as const
  return [
    ...proseNote(scene, reasoning, thought, isCutOff ? rankNewest : rankProse),
    ...calls.flatMap((call) => callNotes(scene, number, call)),
  ]
}

export function endingNotes(scene: Scene, { outcome, error }: Turn, step: number): Note[] {
  if (!outcome || outcome === 'completed') return []
  const worth = worthOf('report', scene.ageOf(step))
  const why = `${ENDINGS[outcome]}${error ? `: ${error.message}` : ''}`
  return proseNote(scene, why, { step, place: 'after', lead: `Step ${step}, turn cut off: `, worth })
}

/** A message from DSH, a plugin or a subagent. */
export function noticeNotes(scene: Scene, input: Input): Note[] {
  const { step, source, text, sender } = input
  // Any later summary repeats what the log still holds.
  if (isSummary(input) && step > 1) return []
  const kind = isSummary(input) ? 'prologue' : sender ? 'report' : 'notice'
  const lead = `Step ${step}, ${kind === 'prologue' ? 'summary of earlier work' : `notice from ${oneLine(source, 40)}`}: `
  const body = text.replace(/^.*?<compacted-summary>|<\/compacted-summary>/gs, '')
  return proseNote(scene, body, { step, place: 'before', lead, worth: worthOf(kind, scene.ageOf(step)) })
}
