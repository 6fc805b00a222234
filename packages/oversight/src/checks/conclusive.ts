import type { Command } from '../shell/command.ts'
import { keeps, type View, viewOf } from '../shell/view.ts'
import { isRunner, type Run, runsOf } from './runs.ts'
import type { Projects } from './scripts.ts'
import { lastWordsOf } from './silence.ts'
import type { Summary } from './summaries.ts'
import type { Voice } from './voices.ts'

/** Their summary is of all that they ran. */
const SUMS_UP = /^(?:mvn|gradle)w?$/

/** Whether the line with which a runner takes its summary back would have come through the filters. */
function isUnretracted({ summary: { caveat }, passedAt }: Voice, view: View, output: string): boolean {
  if (!caveat) return true
  const { hasEnd, lastLines, searches, dropsFailures, isObscured } = view
  const keepsNeighbours = !dropsFailures && searches.every(({ hasContext }) => hasContext)
  if (keepsNeighbours && caveat.noRoom.test(output)) return true
  if (isObscured || !hasEnd || (caveat.isBefore && lastLines < 2)) return false
  if (searches.length > 0) return caveat.words.some((words) => keeps(view, words))
  return !caveat.isBefore || passedAt[0] !== 0 || output.trimEnd().split('\n').length < lastLines
}

/** What still had to succeed once the summary was printed. A task that printed it may have gone on. */
function partsAfter(parts: Command[], { from, kinds }: Summary): Command[] {
  const alike = parts.filter((part) => runsOf(part)[0]?.kind === kinds[0])
  const speaker = alike.find(({ text }) => from.test(text)) ?? alike[0] ?? parts.find(({ text }) => from.test(text))
  const isTask = speaker !== undefined && runsOf(speaker)[0]?.by === 'task'
  return parts.slice((speaker ? parts.indexOf(speaker) : 0) + Number(!isTask))
}

/** Whether a failure in the rest of a task's script would have shown. npm adds no word of its own to one. */
function endsTask({ summary }: Voice, run: Run, output: string, projects: Projects): boolean {
  if (run.by !== 'task' || SUMS_UP.test(run.command.words[0] ?? '')) return true
  const view = viewOf(run.command, output)
  const isHeard = !view.isObscured && run.command.stderr !== 'hidden'
  const lastWords = lastWordsOf(run, projects.loudScopes)
  if (isHeard && lastWords !== undefined && keeps(view, lastWords)) return true
  const parts = projects.scripts.of(run, output)
  if (!parts) return false
  return partsAfter(parts, summary).every(
    (part) => isHeard && view.searches.length === 0 && !view.hasGaps && isRunner(part),
  )
}

/** Whether a summary of success proves a pass by itself, with no exit code behind it. */
export function isConclusive(voice: Voice, run: Run, output: string, projects: Projects): boolean {
  return isUnretracted(voice, viewOf(run.command, output), output) && endsTask(voice, run, output, projects)
}
