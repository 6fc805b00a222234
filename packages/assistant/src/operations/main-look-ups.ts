import { catchUpOn } from '@side-assistant/oversight'
import { changedFiles } from '@side-assistant/progress'
import { Refusal } from '@side-assistant/protocol'
import type { Timelines } from '../timelines.ts'
import { wholeStep } from '../views/calls.ts'
import type { Operations } from './operations.ts'

/** What the panel shows of the main session on request. None of it calls a model. */
export function mainLookUps(
  timelines: Timelines,
): Pick<Operations, 'catchUp' | 'step' | 'changedFiles' | 'fileChanges'> {
  return {
    catchUp: ({ session, seenSteps }) => timelines.readMain(session, (main) => catchUpOn(main, seenSteps)),
    step: ({ session, step: number }) =>
      timelines.readMain(session, (main) => {
        const step = main.steps[number - 1]
        if (!step) throw new Refusal('not-found', `The main session has no step ${number}`)
        const prompts = main.inputs.filter((input) => input.human && input.step === number).map(({ text }) => text)
        return { ...wholeStep(step), number, prompts, done: step.done }
      }),
    changedFiles: ({ session }) =>
      timelines.readMain(session, (main) => changedFiles(main.steps).map(({ path, steps }) => ({ path, steps }))),
    fileChanges: ({ session, path }) =>
      timelines.readMain(session, (main) =>
        main.steps.flatMap((step) => {
          const hunks = changedFiles([step]).find((file) => file.path === path)?.diffs
          return hunks ? { step: step.number, hunks } : []
        }),
      ),
  }
}
