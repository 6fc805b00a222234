import * as v from 'valibot'
import type { NewsView } from './news-view.ts'
import { Patch } from './patch.ts'
import type { RunStatus } from './run-views.ts'
import type { ChatView, ProgressView, SessionView, SettingsView } from './views.ts'

/** Relative, so that it resolves under a proxy's prefix. */
export const API_PATH = 'api/side-assistant'

/** `GET api/side-assistant/events` is the one event stream that a browser holds for all of its tabs. */
export const EVENTS = 'events'

/** A stream that has been quiet this long gets a comment line, by which a browser tells it from a dead one. */
export const HEARTBEAT_MS = 5000

/** What can be watched. After the colon comes a main session's id, or for `chat` an assistant's. */
export interface Views {
  settings: SettingsView
  session: SessionView
  progress: ProgressView
  run: RunStatus
  chat: ChatView
  /** Of all sessions. A browser that has notifications on watches `news:notifying`. */
  news: NewsView
}

export type TopicKind = keyof Views
export type Topic = `${TopicKind}:${string}`

export const Topic = v.custom<Topic>(
  (input) =>
    typeof input === 'string' &&
    /^(?:settings:|news:(?:notifying)?|(?:session|progress|run|chat):.{1,200})$/s.test(input),
  'not a topic',
)

export function splitTopic(topic: Topic): [kind: TopicKind, id: string] {
  const colon = topic.indexOf(':')
  return [topic.slice(0, colon) as TopicKind, topic.slice(colon + 1)]
}

/** A stream opens with `hello`. A topic's patches apply to its latest snapshot. */
export const StreamMessage = v.variant('type', [
  v.object({ type: v.literal('hello'), stream: v.string() }),
  v.object({ type: v.literal('snapshot'), topic: Topic, view: v.looseObject({}) }),
  v.object({ type: v.literal('patch'), topic: Topic, patch: Patch }),
])
export type StreamMessage = v.InferOutput<typeof StreamMessage>
