import { type Action, deedsOf, legible } from '@side-assistant/oversight'
import { type Outcome, oneLine, type Timeline } from '@side-assistant/progress'
import type { AlertRules, NewsItem } from '@side-assistant/protocol'
import { maskAllSecrets } from '@side-assistant/secrets/secretlint'
import { createPathMatcher, leadsThrough } from './path-matcher.ts'

const TEXT_CHARS = 200
/** Enough to hold whole any credential that starts within the line. */
const MASKED_CHARS = 2000
/** Of one call. */
const MOST_PATHS = 200
/** Of one event. More would not fit in its line. */
const MOST_COMMANDS = 40

/** A notification can show on a locked screen. */
const lineOf = (text: string) => oneLine(maskAllSecrets(text.slice(0, MASKED_CHARS)), TEXT_CHARS)

/** Finds what the rules name in the part of a timeline that is new to it, and that is not from before `since`. */
export class RuleReader {
  #place: number | undefined
  /** A file is told of once a turn, however often it is edited. */
  #told = { turn: 0, paths: new Set<string>() }
  #latest = { step: 0, paths: [] as string[] }
  /** By the key of their event. */
  #commands = { step: 0, byKey: new Map<string, Set<string>>() }
  readonly #since: number

  constructor(since: number) {
    this.#since = since
  }

  /** Oldest first. What one step did of one kind is one event, so a later item can have the key of an earlier. */
  read(timeline: Timeline, rules: AlertRules): NewsItem[] {
    const { outcomes, steps } = timeline
    const isOld = ({ at }: Outcome) => (steps[at - 1]?.endedAt ?? Number.POSITIVE_INFINITY) < this.#since
    const from = this.#place ?? outcomes.findLastIndex(isOld) + 1
    this.#place = outcomes.length
    if (from >= outcomes.length || rules.actions.length + rules.paths.length === 0) return []
    const matches = createPathMatcher(rules.paths, timeline.workspace)
    return outcomes.slice(from).flatMap((outcome) => {
      const { actions, edited, removed } = deedsOf(timeline, outcome)
      const named = actions.filter(({ kind }) => rules.actions.includes(kind)).map((it) => this.#tellAction(it))
      // What was removed may be a folder, and then all in it has gone.
      const gone = removed
        .slice(0, MOST_PATHS)
        .filter((path) => matches(path) || matches(`${path}/*`) || leadsThrough(rules.paths, path))
      return [
        ...named,
        ...this.#tellPaths(timeline, outcome, [...edited.slice(0, MOST_PATHS).filter(matches), ...gone]),
      ]
    })
  }

  #tellAction({ kind, step, ok, command }: Action): NewsItem {
    if (this.#commands.step !== step) this.#commands = { step, byKey: new Map() }
    const key = `${kind} ${step} ${ok}`
    const commands = this.#commands.byKey.get(key) ?? new Set()
    this.#commands.byKey.set(key, commands)
    if (commands.size < MOST_COMMANDS) commands.add(lineOf(legible(command)))
    return { kind: 'action', key, action: kind, ok, text: oneLine([...commands].join('; '), TEXT_CHARS) }
  }

  #tellPaths({ steps }: Timeline, { step }: Outcome, paths: string[]): NewsItem[] {
    const turn = steps[step - 1]?.turn ?? 0
    if (this.#told.turn !== turn) this.#told = { turn, paths: new Set() }
    const fresh = [...new Set(paths)].filter((path) => !this.#told.paths.has(path))
    if (fresh.length === 0) return []
    for (const path of fresh) this.#told.paths.add(path)
    this.#latest = { step, paths: this.#latest.step === step ? [...this.#latest.paths, ...fresh] : fresh }
    return [{ kind: 'path', key: `path ${step}`, text: oneLine(this.#latest.paths.join(', '), TEXT_CHARS) }]
  }
}
