import { type Call, outcomeOf, type Timeline, type Wait } from '@side-assistant/progress'
import { maskedEnds } from './passages/passage.ts'
import { quote, section } from './quote.ts'

/** How far back a request that has been answered since is looked for. */
const STEPS_SEARCHED = 200

const isScalar = (value: unknown) => typeof value !== 'object' || value === null
/** Deeper than any tool's arguments go. */
const DEEPEST = 8

/** Every field with its name, and every string as the tool gets it. */
function fieldsOf(value: unknown, path: string, depth = 0): string[] {
  if (typeof value === 'string') return [`${path}:${value.includes('\n') ? '\n' : ' '}${value}`]
  if (isScalar(value) || depth === DEEPEST) return [`${path}: ${isScalar(value) ? value : '…'}`]
  return Object.entries(value as object).flatMap(([key, item]) =>
    fieldsOf(item, Array.isArray(value) ? `${path} ${Number(key) + 1}` : path ? `${path}, ${key}` : key, depth + 1),
  )
}

function describeCall({ args, arguments: json, kind, folder }: Call, { workspace }: Timeline): string[] {
  const where = kind === 'shell' ? [`runs in: ${folder === '.' ? (workspace ?? folder) : folder}`] : []
  return [...where, ...(args ? fieldsOf(args, '') : [json])]
}

function describeWait(wait: Wait, timeline: Timeline): string {
  const step = timeline.steps.at(-1)
  const call = step?.calls.find(({ id, result }) => id === wait.callId && !result)
  const what = wait.kind === 'approval' ? 'approval of' : 'an answer to'
  const reason = wait.text && (wait.kind === 'approval' || !call) ? [`DSH asks: ${wait.text}`] : []
  return [
    `Step ${step?.number ?? 0} waits for ${what} ${wait.toolName}.`,
    ...reason,
    ...(call ? describeCall(call, timeline) : []),
  ].join('\n')
}

function describeAnswered(timeline: Timeline, callId: string): string[] {
  for (const { number, calls } of timeline.steps.slice(-STEPS_SEARCHED).reverse()) {
    const call = calls.findLast(({ id }) => id === callId)
    if (!call) continue
    const lead = `The user asks about this ${call.name} of step ${number}. It no longer waits (${outcomeOf(call)}).`
    return [[lead, ...describeCall(call, timeline)].join('\n')]
  }
  return []
}

/** What the agent waits for, verbatim. `asked` is the call that the user wants explained, which comes first. */
export function pendingSection(timeline: Timeline, maxChars: number, asked?: string): string {
  const waits = timeline.waits.toSorted((a, b) => Number(b.callId === asked) - Number(a.callId === asked))
  const answered = asked === undefined || waits[0]?.callId === asked ? [] : describeAnswered(timeline, asked)
  const text = quote([...answered, ...waits.map((wait) => describeWait(wait, timeline))].join('\n\n'))
  const room = maxChars - section('pending', ' ').length
  if (text.length <= room) return section('pending', text)
  const notice = '\n(Its middle is left out. recall_step gives all of it.)'
  return room > 2 * notice.length ? section('pending', maskedEnds(text, room - notice.length) + notice) : ''
}
