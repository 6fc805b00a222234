import type { TopicKind, Views } from '@side-assistant/protocol'

export interface Watch<View = Views[TopicKind]> {
  /** A value that later changes leave alone; undefined while a log is being read. */
  view(): View | undefined
  stop(): void
}
