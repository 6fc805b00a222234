import type { FileDiff } from '@side-assistant/records'
import type { Step } from './timeline.ts'

export interface ChangedFile {
  path: string
  steps: number[]
  diffs: FileDiff[]
}

/** The files that edit tools changed, in order of first change. What a shell command wrote is not known. */
export function changedFiles(steps: readonly Step[]): ChangedFile[] {
  const files = new Map<string, ChangedFile>()
  for (const { number, calls } of steps) {
    for (const { result } of calls) {
      if (!result?.diffs || result.failed) continue
      for (const diff of result.diffs) {
        const file = files.get(diff.path) ?? { path: diff.path, steps: [], diffs: [] }
        files.set(diff.path, file)
        if (file.steps.at(-1) !== number) file.steps.push(number)
        file.diffs.push(diff)
      }
    }
  }
  return [...files.values()]
}
