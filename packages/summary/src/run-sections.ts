import { openFailuresOf } from '@side-assistant/oversight'
import {
  changedFiles,
  clipMiddle,
  conclusionOf,
  type Input,
  oneLine,
  renderCall,
  type Step,
  type Timeline,
  type Turn,
} from '@side-assistant/progress'
import { looksLikeCorrection } from './corrections.ts'
import { type Section, section } from './fitted-list.ts'
import type { Stretch } from './options.ts'
import { counted, endingOf, imageNote } from './wording.ts'

const MESSAGE_CHARS = 2000
const LINE_CHARS = 300

function cite(step: number, maxChars: number, render: (room: number) => string) {
  const lead = `step ${step}: `
  return { step, text: lead + render(maxChars - lead.length) }
}

/** Long messages often state the request first and the conditions last. */
const messageLine = (input: Input, maxChars: number) =>
  cite(input.step, maxChars, (room) => oneLine(imageNote(input) + input.text, room, clipMiddle))

function outcomeLine(turn: Turn, maxChars: number) {
  const last = turn.steps.at(-1)
  if (!last) return { step: 0, text: oneLine(`turn ${turn.number}, before any step: ${endingOf(turn)}`, maxChars) }
  return cite(last.number, maxChars, (room) => oneLine(`${endingOf(turn)}. ${conclusionOf(last)}`, room))
}

/** The turns that ended inside the stretch, and those after it that failed before their first step. */
function endedTurns(timeline: Timeline, { steps }: Stretch): Turn[] {
  const last = steps.at(-1)
  const reachesEnd = last === timeline.steps.at(-1)
  if (!last && !reachesEnd) return []
  return timeline.turns
    .slice((steps[0]?.turn ?? 1) - 1, reachesEnd ? undefined : last?.turn)
    .filter((turn) => turn.outcome && (turn.steps.at(-1)?.number ?? 0) <= (last?.number ?? 0))
}

function userSections(timeline: Timeline, { inputs }: Stretch): Section[] {
  const original = timeline.inputs.find(({ human }) => human)
  const corrections: Input[] = []
  const others: Input[] = []
  for (const input of inputs.filter((input) => input.human && input !== original).reverse()) {
    const isLatest = corrections.length === 0
    const group = isLatest || looksLikeCorrection(input, timeline) ? corrections : others
    group.push(input)
  }
  const messages = { noun: 'user message', maxLineChars: MESSAGE_CHARS, line: messageLine }
  return [
    section({
      ...messages,
      title: 'Original request',
      noun: 'original request',
      share: 0.22,
      items: original && inputs.includes(original) ? [original] : [],
    }),
    section({ ...messages, title: 'The user later said', share: 0.33, items: [...corrections, ...others] }),
  ]
}

/** A session started with `/goal` has no message from the user: the goal is its request. */
function goalSection({ goal }: Timeline, { steps }: Stretch): Section {
  return section({
    title: 'Goal',
    noun: 'goal',
    share: 0.15,
    items: goal && steps[0]?.number === 1 ? [goal] : [],
    maxLineChars: MESSAGE_CHARS,
    line: ({ phase, objective }, maxChars) => ({
      step: 0,
      text: oneLine(`(${phase}) ${objective}`, maxChars, clipMiddle),
    }),
  })
}

/** In order of importance. */
export function sectionsOf(timeline: Timeline, stretch: Stretch): Section[] {
  const turns = endedTurns(timeline, stretch)
  const isOutcome = (step: Step) => {
    const turn = timeline.turns[step.turn - 1]
    return turn?.outcome && turn.steps.at(-1) === step
  }
  const [first, last] = [stretch.steps[0]?.number ?? 1, stretch.steps.at(-1)?.number ?? 0]
  const files = changedFiles(stretch.steps)
    .filter(({ path }) => stretch.onlyFiles?.has(path) ?? true)
    .map(({ path, steps }) => ({ path, steps, step: steps.at(-1) ?? 0 }))
  return [
    ...userSections(timeline, stretch),
    goalSection(timeline, stretch),
    section({
      title: 'Turn outcomes',
      noun: 'outcome',
      share: 0.17,
      items: turns.reverse(),
      maxLineChars: LINE_CHARS,
      line: outcomeLine,
    }),
    section({
      title: 'Files changed',
      noun: 'file',
      share: 0.12,
      items: files.sort((a, b) => b.step - a.step),
      maxLineChars: LINE_CHARS,
      line: ({ path, step, steps }, maxChars) => {
        const earlier = steps.length > 1 ? ` (and ${counted(steps.length - 1, 'earlier step')})` : ''
        return cite(step, maxChars, (room) => oneLine(path + earlier, room, clipMiddle))
      },
    }),
    section({
      title: 'Open failures',
      noun: 'failure',
      share: 0.16,
      items: openFailuresOf(timeline)
        .filter(({ at }) => at >= first && at <= last)
        .reverse(),
      maxLineChars: LINE_CHARS,
      // Behind a pipe, the line itself ended well.
      line: ({ step, call }, maxChars) =>
        cite(step, maxChars, (room) => renderCall(call.state === 'passed' ? { ...call, state: 'failed' } : call, room)),
    }),
    section({
      title: 'Other steps',
      noun: 'step',
      share: 0,
      items: stretch.steps.filter((step) => !isOutcome(step)).reverse(),
      maxLineChars: LINE_CHARS,
      line: (step, maxChars) =>
        cite(step.number, maxChars, (room) => {
          const call = step.calls.at(-1)
          const gist =
            call && !step.text.trim() && step.calls.length === 1 ? renderCall(call, room) : conclusionOf(step)
          return (step.done ? '' : '(unfinished) ') + gist
        }),
    }),
  ]
}
