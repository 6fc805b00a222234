import type { DatedNews, NewsItem, NewsView } from '@side-assistant/protocol'
import { Signal } from '../signal.ts'

const MOST_SESSIONS = 30
/** Of one session. */
const MOST_NAMED = 20

interface Story {
  alert?: DatedNews
  /** What the rules name, newest first. */
  named: DatedNews[]
}

/** The latest news of the latest sessions. It outlasts their timelines, and a browser's reload. */
export class LatestNews {
  readonly changed = new Signal()
  /** The one with the oldest news comes first. */
  readonly #stories = new Map<string, Story>()

  setAlert(session: string, alert: NewsItem | undefined): void {
    const { alert: earlier, named } = this.#storyOf(session)
    if (earlier?.key !== alert?.key) this.#put(session, { alert: alert && { ...alert, at: Date.now() }, named })
  }

  addNamed(session: string, items: NewsItem[]): void {
    for (const item of items.slice(-MOST_NAMED)) {
      const { alert, named } = this.#storyOf(session)
      const at = named.find(({ key }) => key === item.key)?.at ?? Date.now()
      const others = named.filter(({ key }) => key !== item.key)
      this.#put(session, { alert, named: [{ ...item, at }, ...others].slice(0, MOST_NAMED) })
    }
  }

  view(shows: (session: string) => boolean): NewsView {
    const shown = [...this.#stories].filter(([session]) => shows(session))
    const itemsOf = ({ alert, named }: Story) => (alert ? [alert, ...named] : named)
    return { sessions: Object.fromEntries(shown.map(([session, story]) => [session, itemsOf(story)])) }
  }

  #storyOf(session: string): Story {
    return this.#stories.get(session) ?? { named: [] }
  }

  #put(session: string, story: Story): void {
    this.#stories.delete(session)
    if (story.alert || story.named.length > 0) this.#stories.set(session, story)
    if (this.#stories.size > MOST_SESSIONS) {
      // One that waits for the user is never crowded out.
      const oldest = [...this.#stories].find(([, { alert }]) => alert?.kind !== 'waiting')
      if (oldest) this.#stories.delete(oldest[0])
    }
    this.changed.emit()
  }
}
