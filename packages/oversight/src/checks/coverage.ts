import type { Run } from './runs.ts'
import { BANNER, NOT_STARTED } from './signs.ts'
import type { Summary } from './summaries.ts'
import type { Voice } from './voices.ts'

/** What one run is known to have checked. */
export interface Extent extends Pick<Run, 'by' | 'name' | 'targets'> {
  /** The programs that have spoken in its output. */
  voices: ReadonlySet<Summary>
  /** The words of the commands that it has announced. */
  announced: ReadonlySet<string>
  hasStarted: boolean
}

/** Nobody knows what a task runs, but its output shows it, and that holds when a later run's output is filtered away. */
export class Coverage {
  readonly #tasks = new Map<string, { voices: Set<Summary>; announced: Set<string> }>()

  /** `isAlone`: no other check has printed into the same output. */
  of({ by, name, targets, scope }: Run, output: string, voices: Voice[], isAlone: boolean): Extent {
    const known = (by === 'task' && this.#tasks.get(`${scope}\n${name}`)) || {
      voices: new Set<Summary>(),
      announced: new Set<string>(),
    }
    if (by === 'task') this.#tasks.set(`${scope}\n${name}`, known)
    if (isAlone) {
      for (const { summary } of voices) if (!summary.isLoose) known.voices.add(summary)
      const banners = by === 'task' ? output.split('\n').filter((line) => BANNER.test(line)) : []
      for (const word of banners.flatMap((line) => line.split(' '))) known.announced.add(word)
    }
    return { by, name, targets, ...known, hasStarted: !NOT_STARTED.test(output) }
  }
}

const isOption = (target: string) => target.startsWith('-')
const isWithin = (target: string, wider: string) =>
  target === wider || target.startsWith(`${wider}/`) || target.startsWith(`${wider}::`)

/** No narrower by an option, and with every file of the other. */
function holdsTargets(wider: string[], narrower: string[]): boolean {
  const [files, others] = [wider, narrower].map((targets) => targets.filter((it) => !isOption(it))) as [
    string[],
    string[],
  ]
  if (!wider.filter(isOption).every((option) => narrower.includes(option))) return false
  return (
    files.length === 0 || (others.length > 0 && others.every((other) => files.some((file) => isWithin(other, file))))
  )
}

/** Whether a pass, in the same project, ran all that a failed run did. */
export function covers(pass: Extent, failed: Extent): boolean {
  if (pass.name === failed.name.replace(/:fix$/, '') || pass.name === failed.name)
    return holdsTargets(pass.targets, failed.targets)
  // `test:unit` does not cover `test:e2e`, though one runner serves both. Only a bare `test` stands for its runner.
  const isWhole = failed.by !== 'task' || (failed.name === 'test' && pass.by === 'runner')
  if (!isWhole || pass.targets.length > 0 || /unit|e2e|integration|smoke/.test(pass.by === 'task' ? pass.name : ''))
    return false
  return (
    [...failed.voices].some((voice) => pass.voices.has(voice)) ||
    failed.name.split(' ').every((word) => pass.announced.has(word))
  )
}
