import { type Call, clipMiddle, outcomeOf, type Sliced, type Timeline, type Wait } from '@side-assistant/progress'
import { maskInSlices } from '@side-assistant/secrets'
import { MASKING_MARGIN } from './passages/passage.ts'
import { longSection, quote, section } from './quote.ts'

/** How far back a request that has been answered since is looked for. */
const STEPS_SEARCHED = 200
const MOST_WAITS = 50
/** Longer arguments with lists or objects in them are data, and are told as JSON. */
const NESTED_CHARS = 50_000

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
  const isListed = args && (json.length <= NESTED_CHARS || Object.values(args).every(isScalar))
  return [...where, ...(isListed ? fieldsOf(args, '') : [json])]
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
export function* pendingSection(timeline: Timeline, maxChars: number, asked?: string): Sliced<string> {
  const waits = timeline.waits.toSorted((a, b) => Number(b.callId === asked) - Number(a.callId === asked))
  const answered = asked === undefined || waits[0]?.callId === asked ? [] : describeAnswered(timeline, asked)
  const described = waits.slice(0, MOST_WAITS).map((wait) => describeWait(wait, timeline))
  const others = waits.length > MOST_WAITS ? [`${waits.length - MOST_WAITS} more wait.`] : []
  const room = maxChars - section('pending', ' ').length
  const text = quote(clipMiddle([...answered, ...described, ...others].join('\n\n'), room + MASKING_MARGIN))
  if (text.length <= room) return yield* longSection('pending', text)
  const notice = '\n(Its middle is left out. recall_step gives all of it.)'
  if (room <= 2 * notice.length) return ''
  return yield* longSection('pending', clipMiddle(yield* maskInSlices(text), room - notice.length) + notice)
}
