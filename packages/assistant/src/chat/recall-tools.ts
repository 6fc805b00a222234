import { describeHits, notesInSlices, section } from '@side-assistant/briefing'
import { clipEnd, type Sliced, type Timeline } from '@side-assistant/progress'
import { parseOrRefuse, Refusal } from '@side-assistant/protocol'
import { HIT_KINDS } from '@side-assistant/recall'
import * as v from 'valibot'
import type { Context } from '../context.ts'
import type { OwnTool, ToolReply } from '../host.ts'
import { resultOf } from '../pacing/result-of.ts'
import { concealing, recallOf, searchIn } from '../timelines/recall.ts'
import { fitted, type ModelRoom } from './room.ts'
import { readRun } from './subagent-log.ts'

const SEARCH = { limit: 30, excerptChars: 240, chars: 9000 }
const PAGE_CHARS = 12_000
const DETAIL_CHARS = { outline: 5000, notes: 16_000, verbatim: 24_000 }
const DETAILS = Object.keys(DETAIL_CHARS) as (keyof typeof DETAIL_CHARS)[]
const MOST_IMAGES = 4

/** Models often put a number in quotes, and send null for what they leave out. */
const Count = v.pipe(v.union([v.number(), v.string()]), v.toNumber(), v.integer())
const maybe = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.pipe(
    v.nullish(schema),
    v.transform((it) => it ?? undefined),
  )
const optionalCount = v.optional(maybe(Count))
const inRange = { from: optionalCount, to: optionalCount, subagent: optionalCount }
const Search = v.object({ query: v.string(), kinds: v.optional(maybe(v.array(v.picklist(HIT_KINDS)))), ...inRange })
const Range = v.object({ detail: v.nullish(v.picklist(DETAILS), 'notes'), ...inRange })
const Read = v.object({ step: Count, page: optionalCount, images: v.nullish(v.boolean()), subagent: optionalCount })

const integer = { type: 'integer' }
const subagent = { ...integer, description: 'Read the own log of this subagent (#1, #2…) instead' }
const parameters = (properties: object, required: string[]) => ({
  type: 'object',
  properties: { ...properties, subagent },
  required,
})

/** Whole steps for as long as they fit, and where to go on. */
function* verbatimOf(timeline: Timeline, from: number, to: number, maxChars: number): Sliced<string> {
  if (to < from) throw new Refusal('bad-request', 'A range cannot end before it starts')
  const last = Math.min(to, timeline.steps.length)
  let text = ''
  for (let step = from; step === from || step <= last; step++) {
    const { text: page, pages } = recallOf(timeline).read(step, { pageChars: maxChars })
    if (text && text.length + page.length > maxChars) return `${section('recalled', text)}Go on from step ${step}.`
    text += `## Step ${step}\n${page}\n`
    if (pages > 1) return `${section('recalled', text)}Step ${step} is cut short: recall_step gives all of it.`
    yield
  }
  return section('recalled', text)
}

function imagesOfStep({ inputs, steps }: Timeline, number: number) {
  const results = steps[number - 1]?.calls.flatMap(({ result }) => result ?? []) ?? []
  return [...inputs.filter(({ step }) => step === number), ...results].flatMap(({ images = [] }) => images)
}

function readStep(
  timeline: Timeline,
  { step, page: wanted, images: wantsImages }: v.InferOutput<typeof Read>,
  room: ModelRoom,
): ToolReply {
  // A page's size must not depend on its text, or the pages of one step would not join.
  const pageChars = Math.floor(Math.min(PAGE_CHARS, room.contextTokens / 8))
  const { text, page, pages } = recallOf(timeline).read(step, { page: wanted, pageChars })
  const images = imagesOfStep(timeline, step)
  if (wantsImages && images.length > 0 && !room.takesImages) {
    throw new Refusal(
      'images-unsupported',
      'This chat’s model does not take images. The user can choose one that does.',
    )
  }
  const shown = wantsImages ? images.slice(0, MOST_IMAGES) : []
  const state = timeline.steps[step - 1]?.done ? '' : ' (unfinished)'
  const pictures = images.length > 0 ? `, images: ${shown.length} shown of ${images.length}` : ''
  const heading = `Step ${step}${state}, page ${page} of ${pages}${pictures}:`
  return { text: `${heading}\n${section('recalled', text)}`, images: shown.map((image) => ({ ...image })) }
}

/** They take no session id, so an assistant can reach its own main session, that one's subagents, and no other. */
export function recallTools(
  context: Pick<Context, 'host' | 'timelines'>,
  session: string,
  room: () => ModelRoom,
): OwnTool[] {
  function running<Input extends { subagent?: number }>(
    schema: v.GenericSchema<unknown, Input>,
    look: (timeline: Timeline, input: Input) => string | ToolReply | Promise<string>,
  ): OwnTool['run'] {
    return async (given) => {
      const input = parseOrRefuse(schema, given)
      // A subagent may have been handed one of its parent's credentials.
      const maskMain = await readRun(context, session, undefined, concealing)
      return readRun(context, session, input.subagent, async (timeline) => {
        const mask = await concealing(timeline)
        const reply = await look(timeline, input)
        const { text, images } = typeof reply === 'string' ? { text: reply, images: [] } : reply
        return { text: mask === maskMain ? mask(text) : maskMain(mask(text)), images }
      })
    }
  }

  return [
    {
      name: 'recall_search',
      description:
        'Search the steps of the main session by keywords, paths or error codes. Gives excerpts, best first.',
      parameters: parameters(
        {
          query: { type: 'string' },
          kinds: { type: 'array', items: { type: 'string', enum: HIT_KINDS } },
          from: integer,
          to: integer,
        },
        ['query'],
      ),
      run: running(Search, async (timeline, { query, kinds, from, to }) => {
        const { limit, excerptChars, chars } = SEARCH
        const options = { limit, excerptChars, from, to, kinds: kinds?.length ? kinds : undefined }
        const lines = describeHits(timeline, await searchIn(timeline, query, options))
        const found = await fitted(room(), 'toolResult', chars, (maxChars) =>
          section('recalled', clipEnd(lines, maxChars)),
        )
        return found || 'No step matches. Try other words.'
      }),
    },
    {
      name: 'recall_range',
      description:
        'Read a range of steps of the main session, with its checks and actions. A shorter range is told in more detail.',
      parameters: parameters({ from: integer, to: integer, detail: { type: 'string', enum: DETAILS } }, []),
      run: running(Range, (timeline, { from = 1, to = Number.MAX_SAFE_INTEGER, detail }) =>
        fitted(room(), 'toolResult', DETAIL_CHARS[detail], (maxChars) =>
          resultOf(
            detail === 'verbatim'
              ? verbatimOf(timeline, from, to, maxChars)
              : notesInSlices(timeline, { from, to, maxChars }),
          ),
        ),
      ),
    },
    {
      name: 'recall_step',
      description:
        'Read one step of the main session verbatim, even an unfinished one: prompt, reasoning, answer, tool calls and results.',
      parameters: parameters(
        { step: integer, page: integer, images: { type: 'boolean', description: 'Also show its images' } },
        ['step'],
      ),
      run: running(Read, (timeline, input) => readStep(timeline, input, room())),
    },
  ]
}
