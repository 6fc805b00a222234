// What the browser gets of lists that grow with a run: a part, and a count of the rest.
import type { Changes, CheckedWork } from '@side-assistant/protocol'

const MOST = { files: 500, stepsOfFile: 100, rows: 200 }

const beyond = ({ length }: unknown[], most: number) => (length > most ? length - most : undefined)

export const changesReply = ({ files, ...baseline }: Changes): Changes => ({
  ...baseline,
  files: files.slice(0, MOST.files).map((file) => ({
    ...file,
    steps: file.steps.slice(-MOST.stepsOfFile),
    earlierSteps: beyond(file.steps, MOST.stepsOfFile),
  })),
  moreFiles: beyond(files, MOST.files),
})

export const workReply = (work: CheckedWork): CheckedWork => ({
  ...work,
  checks: work.checks.map((check) => ({
    ...check,
    changedSince: check.changedSince.slice(0, MOST.rows),
    moreChanged: beyond(check.changedSince, MOST.rows),
  })),
})
