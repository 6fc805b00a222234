import { parseOrRefuse } from '@side-assistant/protocol'
import * as v from 'valibot'
import { section } from '../briefing/quote.ts'
import type { OwnTool } from '../host.ts'
import { describeHit, indexedRecallOf, recallOf } from '../recall.ts'
import type { Timelines } from '../timelines.ts'

/** Models often put a number in quotes. */
const Count = v.pipe(v.union([v.number(), v.string()]), v.toNumber(), v.integer())
const Search = v.object({ query: v.string() })
const Read = v.object({ step: Count, page: v.optional(Count) })

/** They take no session id, so an assistant can reach its own main session and no other. */
export function recallTools(timelines: Timelines, session: string): OwnTool[] {
  return [
    {
      name: 'recall_search',
      description:
        'Search all steps of the main session by keywords, paths or error codes. Gives excerpts, best first.',
      parameters: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
      run: (input) =>
        timelines.readMain(session, async (main) => {
          const { query } = parseOrRefuse(Search, input)
          const hits = (await indexedRecallOf(main)).search(query, { limit: 30, excerptChars: 240 })
          return section('recalled', hits.map(describeHit).join('\n')) || 'No step matches. Try other words.'
        }),
    },
    {
      name: 'recall_step',
      description: 'Read one step of the main session verbatim: prompt, reasoning, answer, tool calls and results.',
      parameters: {
        type: 'object',
        properties: { step: { type: 'integer' }, page: { type: 'integer' } },
        required: ['step'],
      },
      run: (input) =>
        timelines.readMain(session, (main) => {
          const { step, page: wanted } = parseOrRefuse(Read, input)
          const { text, page, pages } = recallOf(main).read(step, { page: wanted })
          return `Step ${step}, page ${page} of ${pages}:\n${section('recalled', text)}`
        }),
    },
  ]
}
