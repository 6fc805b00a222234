import { type ChatView, type ProgressView, splitTopic, type Topic } from '@side-assistant/protocol'
import type { Conversations } from '../chat/conversations.ts'
import { listExchanges } from '../chat-log/exchanges.ts'
import type { Context } from '../context.ts'
import type { NewsWatcher } from '../news/news-watcher.ts'
import { PERSONA } from '../persona.ts'
import { UNREAD } from '../recovery/restorer.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import { runningIn } from '../timelines/running.ts'
import { followSubagents } from '../timelines/subagents.ts'
import type { Lease } from '../timelines/timelines.ts'
import type { Watch } from '../watch.ts'
import { chatView } from './chat-view.ts'
import { progressView } from './progress-view.ts'
import { runStatus } from './run-status.ts'
import { sessionView } from './session-view.ts'

type Needs = Pick<Context, 'host' | 'problems' | 'registry' | 'settings' | 'timelines'>

/** How many exchanges a chat opens with; older ones are fetched on demand. */
const OPENING_EXCHANGES = 20

/** `onChange` says only that `view()` may give something new, and is called for every token. */
export function watchTopic(
  context: Needs,
  conversations: Conversations,
  news: NewsWatcher,
  topic: Topic,
  onChange: () => void,
): Watch {
  const { host, problems, registry, settings } = context
  const [kind, id] = splitTopic(topic)
  switch (kind) {
    case 'settings':
      return {
        view: () => ({
          base: settings.base,
          overrides: settings.overrides,
          defaultPersona: PERSONA,
          ignored: settings.ignored,
          unlistedServers: settings.unlistedServers,
          problems: problems.list(),
          unread: problems.about(UNREAD),
        }),
        stop: all(settings.changed.listen(onChange), problems.changed.listen(onChange)),
      }
    case 'session':
      return {
        view: () => sessionView(context, conversations, id),
        stop: all(registry.changed.listen(onChange), host.onArchiveChange(onChange)),
      }
    case 'progress':
      return watchProgress(context, id, onChange)
    case 'run':
      return watchTimeline(
        context.timelines.leaseAtLeisure(id),
        onChange,
        ({ timeline }) => runStatus(timeline, runningIn(context, id)),
        'advanced',
      )
    case 'news':
      return news.watch({ notifies: id === 'notifying' }, onChange)
    case 'chat':
      return watchChat(context, conversations, id, onChange)
  }
}

function watchProgress(context: Needs, session: string, onChange: () => void): Watch<ProgressView> {
  const subagents = followSubagents(context, session, onChange)
  const main = watchTimeline(context.timelines.lease(session), onChange, (live) =>
    progressView(live, runningIn(context, session), subagents.rows(live.timeline)),
  )
  return { view: main.view, stop: all(main.stop, subagents.stop) }
}

function watchTimeline<View>(
  { live, release }: Lease,
  onChange: () => void,
  render: (live: LiveTimeline) => View,
  signal: 'changed' | 'advanced' = 'changed',
): Watch<View> {
  return {
    view: () => (live.state === 'loading' ? undefined : render(live)),
    stop: all(live[signal].listen(onChange), release),
  }
}

/** A chat can be watched before its first question. No log is read for an id that is not one of our assistants. */
function watchChat(context: Needs, conversations: Conversations, id: string, onChange: () => void): Watch<ChatView> {
  const empty: ChatView = { first: 0, exchanges: [], queue: [], approvals: [] }
  let log: Watch<ChatView> | undefined
  let first = Number.POSITIVE_INFINITY
  const render = (side: LiveTimeline) => {
    first = Math.min(first, Math.max(listExchanges(side.timeline).length - OPENING_EXCHANGES, 0))
    return chatView({ record: context.registry.get(id), side, conversation: conversations.find(id) }, first)
  }
  return {
    view() {
      const record = context.registry.peek(id)
      if (!record || record.erasing) return empty
      log ??= watchTimeline(context.timelines.lease(id), onChange, render)
      return log.view()
    },
    stop: all(context.registry.changed.listen(onChange), () => log?.stop()),
  }
}

const all =
  (...undos: (() => void)[]) =>
  () => {
    for (const undo of undos) undo()
  }
