import type { NewsView } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import { IdlePool } from '../idle-pool.ts'
import type { Watch } from '../watch.ts'
import { type FollowedWork, followWork, UNFOLLOWED } from './follow-work.ts'
import { LatestNews } from './latest-news.ts'

type Needs = Pick<Context, 'host' | 'registry' | 'settings' | 'rules' | 'timelines'>

/** A reload or a broken connection must miss nothing, and a background tab's timers can be a minute late. */
const LINGER_MS = 120_000

interface Watcher {
  /** Its browser has notifications on, and so a use for every session's log, whatever `preload` says. */
  notifies: boolean
}

/** Follows the main sessions whose agents work, for as long as a browser watches. It reads no other log. */
export class NewsWatcher {
  readonly #latest = new LatestNews()
  readonly #watchers = new Map<Watcher | string, Watcher>()
  /** One of each kind that has gone, and still counts. */
  readonly #lingering = new IdlePool({ count: 2, ms: LINGER_MS })
  readonly #followed = new Map<string, FollowedWork>()
  /** When each session was left in the middle of its work. */
  readonly #leftAt = new Map<string, number>()
  /** The size of each timeline that the budget took back. It is not read again until it would fit. */
  readonly #droppedBytes = new Map<string, number>()
  readonly #undos: (() => void)[]
  readonly #context: Needs

  constructor(context: Needs) {
    const { host, settings, registry } = context
    this.#context = context
    this.#undos = [
      host.onWork((session) => this.#onWork(session)),
      host.onIdle((session) => this.#followed.get(session)?.lookSoon()),
      host.onArchiveChange(() => this.#latest.changed.emit()),
      settings.changed.listen(() => this.#review()),
      registry.changed.listen(() => settings.current.preload || this.#review()),
    ]
  }

  watch(watcher: Watcher, onChange: () => void): Watch<NewsView> {
    const unlisten = this.#latest.changed.listen(onChange)
    this.#watchers.set(watcher, watcher)
    this.#review()
    return {
      view: () => this.#latest.view((id) => this.#isFor(watcher, id) && !this.#context.host.isArchived(id)),
      stop: () => {
        unlisten()
        if (this.#watchers.delete(watcher)) this.#linger(watcher)
      },
    }
  }

  close(): void {
    for (const undo of this.#undos) undo()
    for (const kind of this.#lingering.keys()) this.#lingering.delete(kind)
    this.#watchers.clear()
    this.#review()
  }

  #linger(watcher: Watcher): void {
    const kind = String(watcher.notifies)
    const release = () => {
      this.#watchers.delete(kind)
      this.#review()
    }
    this.#watchers.set(kind, watcher)
    this.#lingering.add(kind, { release })
  }

  /** `preload: false` asks us not to read a log for a user who has no use for it. */
  #isFor({ notifies }: Watcher, session: string): boolean {
    const { settings, registry } = this.#context
    return notifies || settings.current.preload || registry.ofSession(session).some(({ archived }) => !archived)
  }

  #isWanted(session: string): boolean {
    return [...this.#watchers.values()].some((watcher) => this.#isFor(watcher, session))
  }

  #onWork(session: string): void {
    this.#latest.setAlert(session, undefined)
    if (this.#isWanted(session)) this.#follow(session)
  }

  #review(): void {
    const { host, timelines } = this.#context
    for (const [session, following] of this.#followed) {
      if (this.#isWanted(session)) continue
      following.stop()
      this.#followed.delete(session)
      this.#leftAt.set(session, Date.now())
    }
    if (this.#watchers.size === 0) return
    const working = host.workingSessions()
    for (const session of new Set([...working, ...this.#leftAt.keys()])) {
      if (!this.#isWanted(session)) continue
      // How one ended meanwhile is told only if that needs no reading.
      if (working.includes(session) || timelines.has(session)) this.#follow(session)
      else this.#latest.setAlert(session, undefined)
      this.#leftAt.delete(session)
    }
    this.#latest.changed.emit()
  }

  #follow(session: string): void {
    if (this.#followed.has(session)) return
    const bytes = this.#droppedBytes.get(session)
    if (bytes && !this.#context.timelines.canLend(session, bytes)) {
      this.#latest.setAlert(session, UNFOLLOWED)
      return
    }
    this.#droppedBytes.delete(session)
    const since = this.#leftAt.get(session) ?? Date.now()
    const onEnd = (droppedBytes?: number) => {
      this.#followed.delete(session)
      if (droppedBytes) this.#droppedBytes.set(session, droppedBytes)
    }
    this.#followed.set(session, followWork(this.#context, this.#latest, session, since, onEnd))
  }
}
