import type { Action, Alert } from '@side-assistant/oversight'

/** Something to tell of a main session. Its `key` is the same for as long as it is the same event. */
export type NewsItem = Pick<Alert, 'key' | 'text'> &
  (
    | Pick<Alert, 'kind' | 'code'>
    /** A rule names it. `text` is the command. */
    | { kind: 'action'; action: Action['kind']; ok?: boolean }
    /** A rule names them. `text` lists the files. */
    | { kind: 'path' }
    /** Its log does not fit in the memory budget or cannot be read, so nothing more will be told. */
    | { kind: 'unfollowed' }
  )

/** `at` is by the host's clock. */
export type DatedNews = NewsItem & { at: number }

/** What has happened in the main sessions that worked in this host while a browser watched. */
export interface NewsView {
  /** By session: its alert if it has one, then what the rules name, newest first. */
  sessions: Record<string, DatedNews[]>
}
