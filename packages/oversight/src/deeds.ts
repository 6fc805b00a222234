import { type Call, type Outcome, pathFrom, type Timeline } from '@side-assistant/progress'
import { ledgerOf } from './ledger.ts'
import type { Action } from './reading.ts'
import { commandsOf } from './shell/commands-of.ts'

/** What one call has done. One that was rejected has done nothing. */
export interface Deeds {
  /** Of a command that still runs, only those whose outcome is known. */
  actions: Action[]
  /** The files that an edit tool changed. */
  edited: string[]
  /** What a command such as `rm` named, unless it failed: files or folders, with any wildcards as they were written. */
  removed: string[]
}

const REMOVES = /^(?:git rm|rm|rmdir|unlink|shred|trash|del|erase|rd|ri|rimraf|remove-item) /i

function removedBy(call: Call, actions: Action[], workspace: string | undefined): string[] {
  const deletions = new Set(
    actions.flatMap(({ kind, ok, command }) => (kind === 'delete' && ok !== false ? command : [])),
  )
  if (deletions.size === 0) return []
  return (commandsOf(call, workspace) ?? [])
    .filter(({ text }) => deletions.has(text) && REMOVES.test(text))
    .flatMap(({ words, folder }) =>
      words
        .slice(words[0] === 'git' ? 2 : 1)
        .filter((word) => word && !word.startsWith('-'))
        .map((word) => pathFrom(workspace, folder, word)),
    )
}

/** For a reader that keeps its place in `timeline.outcomes`. A background job has an outcome each time it prints or ends. */
export function deedsOf(timeline: Timeline, { call }: Outcome): Deeds {
  const all = ledgerOf(timeline).entries.get(call)?.actions ?? []
  const actions = all.filter(({ ok }) => ok !== undefined || call.state !== 'running')
  const edited = call.result?.diffs?.map(({ path }) => path) ?? []
  return { actions, edited, removed: removedBy(call, actions, timeline.workspace) }
}
