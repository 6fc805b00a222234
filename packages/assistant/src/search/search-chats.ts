import type { Sliced, Timeline } from '@side-assistant/progress'
import type { ChatHit, ChatSearch, RequestOf } from '@side-assistant/protocol'
import { maskInSlices } from '@side-assistant/secrets'
import { stateOfTurn } from '../chat-log/chat-log.ts'
import { listExchanges } from '../chat-log/exchanges.ts'
import type { Context } from '../context.ts'
import { mostTold } from '../views/chat-view.ts'
import { hasAll, parseQuery, type Query, snippetOf, withoutEmphasis } from './snippet.ts'

/** So that one long chat does not crowd out the rest. */
const MOST_HITS = { chat: 20, all: 100 }

/** Adds the exchanges that have every word, newest first, and stops at one more than are shown. */
function* findIn(side: Timeline, query: Query, hits: ChatHit[]): Sliced<void> {
  for (const [position, { question, turn, earlier }] of [...listExchanges(side).entries()].reverse()) {
    yield
    const { steps } = mostTold(turn, earlier, stateOfTurn(turn, true))
    const source = steps.map(({ text }) => text).join('\n')
    const typed = question?.parts.at(-1) ?? ''
    // Chinese has no spaces, so a phrase that is copied from the screen often runs across a bold word.
    const answer = hasAll(query, typed, source) ? source : withoutEmphasis(source)
    if (!hasAll(query, typed, answer)) continue
    // As the panel shows it. A hit on a credential would give it away too.
    const asked = yield* maskInSlices(typed)
    if (!hasAll(query, asked, answer)) continue
    hits.push({ position, question: snippetOf(asked, query), answer: snippetOf(answer, query) })
    if (hits.length > MOST_HITS.chat) return
  }
}

/** Reads one chat at a time, newest first, and keeps no index. It ends when `signal` aborts. */
export async function searchChats(
  { registry, timelines }: Pick<Context, 'registry' | 'timelines'>,
  request: RequestOf<'searchChats'>,
  signal?: AbortSignal,
): Promise<ChatSearch> {
  const query = parseQuery(request.query)
  const found: ChatSearch = { chats: [], hasMore: false, unreadable: 0 }
  let room = MOST_HITS.all
  for (const { id, title } of registry.ofSession(request.session).toSorted((a, b) => b.createdAt - a.createdAt)) {
    if (room <= 0) return { ...found, hasMore: true }
    // It may have been erased meanwhile.
    if (signal?.aborted || !registry.peek(id)) continue
    const hits: ChatHit[] = []
    const { state } = await timelines.scan(id, (side) => findIn(side, query, hits), signal)
    if (state === 'unreadable') found.unreadable++
    if (hits.length === 0 && !hasAll(query, title)) continue
    found.hasMore ||= hits.length > MOST_HITS.chat
    found.chats.push({ assistant: id, title: title.split(query.any), hits: hits.slice(0, MOST_HITS.chat) })
    room -= Math.min(hits.length, MOST_HITS.chat) || 1
  }
  return found
}
