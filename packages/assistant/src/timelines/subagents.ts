import { clipEnd, conclusionOf, oneLine, renderCall, type Subagent, type Timeline } from '@side-assistant/progress'
import type { SubagentRow } from '@side-assistant/protocol'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'
import type { Host } from '../host.ts'
import type { Lease, Timelines } from './timelines.ts'

interface Needs {
  host: Host
  timelines: Timelines
}

const LINE_CHARS = 300
/** A workflow can start hundreds. */
const MOST_LISTED = 12

/** The latest `most` in their order, but none that has ended in place of one that works. */
function workingFirst<Item extends Pick<SubagentRow, 'state'>>(all: Item[], most: number): Item[] {
  if (all.length <= most) return all
  const { working = [], ended = [] } = Object.groupBy(all, ({ state }) => (state === 'running' ? 'working' : 'ended'))
  const kept = new Set([...ended, ...working].slice(-most))
  return all.filter((item) => kept.has(item))
}

function latestOf(child: Timeline | undefined): string | undefined {
  // A step that has only begun, or was cut off, has nothing to show.
  const step = child?.steps.findLast(({ calls, text, reasoning }) => calls.length > 0 || text || reasoning)
  const call = step?.calls.at(-1)
  const said = step && (call ? renderCall(call, LINE_CHARS) : oneLine(conclusionOf(step), LINE_CHARS))
  return said || undefined
}

/** The parent's log learns of an end only at its next step, and never after a restart. The subagent's own knows. */
function rowOf(
  { step, wokenAt = step, title, task, state, report }: Subagent,
  child: Timeline | undefined,
  isRunning: boolean,
  inheritedSteps = 0,
): Omit<SubagentRow, 'number'> {
  const turn = child?.turns.at(-1)
  const ending = turn?.outcome === 'completed' ? 'finished' : turn?.outcome === 'error' ? 'failed' : 'stopped'
  const works = isRunning && !turn?.outcome
  // The host lists it, and its job, under the session that started it.
  const isInherited = wokenAt <= inheritedSteps && state === 'running' && !turn?.outcome
  const said = turn?.error?.message ?? report ?? (turn?.outcome && turn.steps.at(-1)?.text)
  return {
    step,
    title: oneLine(title, LINE_CHARS),
    task: oneLine(maskAllSecrets(clipEnd(task || (child?.inputs[0]?.text ?? ''), 10 * LINE_CHARS)), LINE_CHARS),
    state: isInherited ? 'inherited' : works ? 'running' : state === 'running' ? ending : state,
    latest: latestOf(child),
    report: said ? oneLine(said, LINE_CHARS) : undefined,
  }
}

/** Follows the logs of one main session's subagents, for as long as they may be at work. */
export function followSubagents({ host, timelines }: Needs, session: string, onChange = () => {}) {
  const followed = new Map<string, Lease & { unlisten(): void }>()

  function keepOnly(ids: string[]): void {
    for (const [id, { release, unlisten }] of followed) {
      if (ids.includes(id)) continue
      followed.delete(id)
      unlisten()
      release()
    }
    for (const id of ids) {
      if (followed.has(id)) continue
      const lease = timelines.lease(id)
      followed.set(id, { ...lease, unlisten: lease.live.changed.listen(onChange) })
    }
  }

  /** One in the foreground or in a job is not named in its parent's log, and is known by its task. */
  const childOf = ({ id, task, state }: Subagent) =>
    [...followed].find(
      ([child, { live }]) =>
        child === id || (state === 'running' && live.timeline.inputs.some(({ text }) => text === task)),
    )

  return {
    rows(main: Timeline): SubagentRow[] {
      const listed = workingFirst(main.subagents, MOST_LISTED)
      const open = listed.filter(({ state }) => state === 'running')
      const running = listed.length > 0 ? host.runningSubagents(session) : []
      const still = [...followed.keys()].filter((id) => open.some((subagent) => childOf(subagent)?.[0] === id))
      // Why one failed, and what one of a workflow reported, is in its own log alone.
      const untold = listed.filter(({ state, report }) => state === 'running' || state === 'failed' || !report)
      keepOnly([...running.slice(-MOST_LISTED), ...still, ...untold.flatMap(({ id }) => id ?? [])])
      return listed.map((subagent) => {
        const [id = subagent.id ?? '', lease] = childOf(subagent) ?? []
        // In the foreground it works for as long as its call does.
        const isRunning =
          running.includes(id) ||
          (subagent.state === 'running' && (!subagent.id || host.isJobRunning(session, subagent.id)))
        const number = main.subagents.lastIndexOf(subagent) + 1
        return { number, ...rowOf(subagent, lease?.live.timeline, isRunning, main.inheritedSteps) }
      })
    },
    loaded: () => Promise.all([...followed.values()].map(({ live }) => live.current())),
    stop: () => keepOnly([]),
  }
}

/** The rows as they are now, once. */
export async function subagentsOf(context: Needs, session: string, main: Timeline): Promise<SubagentRow[]> {
  const subagents = followSubagents(context, session)
  try {
    subagents.rows(main)
    await subagents.loaded()
    return subagents.rows(main)
  } finally {
    subagents.stop()
  }
}
