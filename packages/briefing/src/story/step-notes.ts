import {
  type Call,
  type Input,
  isSummary,
  oneLine,
  type Sliced,
  type Step,
  type Timeline,
  type Turn,
} from '@side-assistant/progress'
import { rankNewest, rankProse } from '../passages/prose.ts'
import { counted } from '../wording.ts'
import { callNotes } from './call-notes.ts'
import { Note, type NotePlan } from './note.ts'
import type { Scene } from './scene.ts'
import { CERTAIN, spareWorth, worthOf } from './worth.ts'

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
  return [
    new Note({
      ...plan,
      chars: text.length,
      passages: () => rank(scene.shorten(text, scene.maxChars), scene.maxChars),
    }),
  ]
}

export interface Standing {
  /** Its opening is told at any age. */
  isLandmark: boolean
  /** Its description is told at any age, in room that nothing else wants. */
  isSpare: boolean
  /** If it is how a turn ended: how many turns have ended since. */
  laterReplies?: number
}

/** An older step is often told without its calls, and a bare description would then read as done. */
export function descriptionOf({ calls }: Step, isLatest = false): string {
  const described = calls.flatMap(({ description, command, state }) => {
    if (!command || !description) return []
    return isLatest || state === 'passed' || state === 'running' ? description : `${description} (${state})`
  })
  return [...new Set(described)].join('; ')
}

/** What the agent said in a step, or else what it called its command. */
export function saidNotes(scene: Scene, step: Step, { isLandmark, isSpare, laterReplies }: Standing): Note[] {
  const { number, text, calls, done, interrupted } = step
  const age = scene.ageOf(number)
  const base = { step: number, place: 'said', lead: ' ' } as const
  const least = scene.isLatest(number) ? CERTAIN / (1 + age) : isLandmark ? 1 : 0
  if (!text.trim()) {
    const worth = worthOf('description', age, { least: Math.max(least, isSpare ? spareWorth(age) : 0) })
    return proseNote(scene, descriptionOf(step, scene.isLatest(number)), { ...base, worth })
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

export const MOST_CALLS = 200

/** Of very many, those that have not simply passed, and then the latest. */
function tellable(calls: Call[]): Call[] {
  if (calls.length <= MOST_CALLS) return calls
  const kept = new Set(calls.filter(({ state }) => state !== 'passed').slice(-MOST_CALLS / 2))
  for (const call of calls.slice(-MOST_CALLS).reverse()) if (kept.size < MOST_CALLS) kept.add(call)
  return calls.filter((call) => kept.has(call))
}

/** Its calls and its thought. */
export function* workNotes(scene: Scene, step: Step): Sliced<Note[]> {
  const { number, reasoning, calls, text } = step
  const isCutOff = !step.done || (!text.trim() && calls.length === 0 && step.number === scene.timeline.steps.length)
  const worth = worthOf(isCutOff ? 'unfinished' : 'thought', scene.ageOf(number), {
    // Where a model says nothing, its thought is its narration.
    share: text.trim() || isCutOff ? 1 : 2,
  })
  const thought = { step: number, place: 'within', lead: '- thought: ', indent: '    ', worth } as const
  const told = tellable(calls)
  const count = told.length < calls.length ? `${counted(calls.length, 'call')} in all, of which only some are told` : ''
  const counting = { ...thought, lead: '- ', worth: worthOf('call', scene.ageOf(number), { least: CERTAIN }) }
  const notes = [
    ...proseNote(scene, reasoning, thought, isCutOff ? rankNewest : rankProse),
    ...proseNote(scene, count, counting),
  ]
  for (const call of told) {
    notes.push(...callNotes(scene, number, call))
    yield
  }
  return notes
}

export function endingNotes(scene: Scene, { outcome, error }: Turn, step: number): Note[] {
  if (!outcome || outcome === 'completed') return []
  const worth = worthOf('report', scene.ageOf(step))
  const why = `${ENDINGS[outcome]}${error ? `: ${error.message}` : ''}`
  return proseNote(scene, why, { step, place: 'after', lead: `Step ${step}, turn cut off: `, worth })
}

/** DSH's words around a report, which would take the room of its opening. */
const SETTLED = /^Background subagent \S+ finished[^\n]{0,500}?\s{1,20}Its closing message:\s*/

function senderOf({ subagents }: Timeline, { source, sender }: Input): string {
  const index = sender ? subagents.findLastIndex(({ id }) => id === sender) : -1
  return index < 0 ? `notice from ${oneLine(source, 40)}` : `from subagent #${index + 1}`
}

/** A message from DSH, a plugin or a subagent. */
export function noticeNotes(scene: Scene, input: Input): Note[] {
  const { step, text, sender } = input
  const kind = isSummary(input) ? (step > 1 ? 'summary' : 'prologue') : sender ? 'report' : 'notice'
  const lead = `Step ${step}, ${isSummary(input) ? 'summary of earlier work' : senderOf(scene.timeline, input)}: `
  const body = text.replace(isSummary(input) ? /^.*?<compacted-summary>|<\/compacted-summary>/gs : SETTLED, '')
  return proseNote(scene, body, { step, place: 'before', lead, worth: worthOf(kind, scene.ageOf(step)) })
}
