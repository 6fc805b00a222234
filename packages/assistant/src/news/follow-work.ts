import { awaitedOf } from '@side-assistant/oversight'
import { messageOf, type NewsItem } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import { runningIn } from '../timelines/running.ts'
import type { LatestNews } from './latest-news.ts'
import { maskedAlertOf } from './masked-alert.ts'
import { RuleReader } from './rule-reader.ts'

/** A look comes this long after a change, outside the agent's loop, and covers all the changes since. */
const PACE_MS = 200
/** DSH can be set to leave an agent asleep when its job ends, and the log then has no step to look at. */
const JOB_PACE_MS = 5000

export const UNFOLLOWED: NewsItem = { kind: 'unfollowed', key: 'unfollowed', text: '' }

export interface FollowedWork {
  /** For a change that is in no log. */
  lookSoon(): void
  stop(): void
}

/**
 * Keeps `latest` current with what a session does from `since` on. It ends by itself when the work does, or when the
 * budget takes the timeline back: then `onEnd` is told how many bytes that had come to.
 */
export function followWork(
  context: Pick<Context, 'host' | 'rules' | 'timelines'>,
  latest: LatestNews,
  session: string,
  since: number,
  onEnd: (droppedBytes?: number) => void,
): FollowedWork {
  const { host, timelines, rules } = context
  const reader = new RuleReader(since)
  let held: { live: LiveTimeline; undos: (() => void)[] } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let jobTimer: typeof timer
  let isStopped = false

  function stop() {
    isStopped = true
    clearTimeout(timer)
    clearTimeout(jobTimer)
    for (const undo of held?.undos.splice(0) ?? []) undo()
  }

  function end(last: NewsItem | undefined, droppedBytes?: number) {
    stop()
    latest.setAlert(session, last)
    onEnd(droppedBytes)
  }

  function borrow() {
    const { live, release } = timelines.borrow(session, (bytes) => end(UNFOLLOWED, bytes))
    // The cause may have passed since it was last tried.
    if (live.state === 'unreadable') live.reload()
    return { live, undos: [live.advanced.listen(lookSoon), release] }
  }

  async function look() {
    const current = await rules.current()
    timer = undefined
    if (isStopped) return
    held ??= borrow()
    const { state, timeline } = held.live
    if (state === 'loading') return
    if (state === 'unreadable') return end(UNFOLLOWED)
    if (current) latest.addNamed(session, reader.read(timeline, current))
    const running = runningIn(context, session)
    const isWorking = host.workingSessions().includes(session)
    const turn = timeline.turns.at(-1)
    // An agent is at work before its turn is in the log, and between two turns that were queued.
    const isPast = turn?.outcome !== undefined && (isWorking || (turn.endedAt ?? since) < since)
    const alert = isPast ? undefined : maskedAlertOf(timeline, running)
    const awaited = awaitedOf(timeline, running)
    clearTimeout(jobTimer)
    if (awaited === 'job') jobTimer = setTimeout(lookSoon, JOB_PACE_MS)
    if (isWorking || awaited) latest.setAlert(session, alert)
    else end(turn?.outcome ? alert : undefined)
  }

  function lookSoon() {
    // A rejection that nobody handles would end the host's process.
    timer ??= setTimeout(() => look().catch((error) => host.warn(`Alerts failed: ${messageOf(error)}`)), PACE_MS)
  }

  lookSoon()
  return { lookSoon, stop }
}
