import { catchUpOn } from '@side-assistant/oversight'
import { Refusal } from '@side-assistant/protocol'
import { changeOf, changesOf, lookAt } from '../changes/changes.ts'
import { checkedWorkOf } from '../changes/evidence.ts'
import { changesReply, workReply } from '../changes/replies.ts'
import type { Context } from '../context.ts'
import { resultOf } from '../pacing/result-of.ts'
import { concealing } from '../timelines/recall.ts'
import { runningIn } from '../timelines/running.ts'
import { subagentsOf } from '../timelines/subagents.ts'
import { promptsOf, wholeStep } from '../views/calls.ts'
import { runRecord } from '../views/run-record.ts'
import type { Operations } from './signatures.ts'

/** What the panel shows of the main session on request. None of it calls a model. */
export function mainLookUps(
  context: Pick<Context, 'host' | 'timelines'>,
): Pick<Operations, 'record' | 'countMissed' | 'step' | 'changedFiles' | 'fileChanges' | 'evidence'> {
  const { timelines } = context
  const { disk } = context.host
  return {
    record: ({ session, since }) =>
      timelines.readMain(session, async (main) => {
        const live = {
          mask: await concealing(main),
          subagents: await subagentsOf(context, session, main),
          running: runningIn(context, session),
        }
        return resultOf(runRecord(main, since, live))
      }),
    countMissed: ({ session, range }) =>
      timelines.readMain(session, async (main) => {
        const { files } = await changesOf(await lookAt(disk, main), main, range)
        const { steps, failedCommands, actions } = catchUpOn(main, range.from - 1, range.to)
        const stillFailing = failedCommands.filter(({ fixed }) => !fixed).length
        return { steps, changedFiles: files.length, stillFailing, actions: actions.length }
      }),
    step: ({ session, step: number }) =>
      timelines.readMain(session, (main) => {
        const step = main.steps[number - 1]
        if (!step) throw new Refusal('not-found', `The main session has no step ${number}`)
        return { ...wholeStep(step), number, prompts: promptsOf(main, number), done: step.done }
      }),
    changedFiles: ({ session, since }) =>
      timelines.readMain(session, async (main) => changesReply(await changesOf(await lookAt(disk, main), main, since))),
    fileChanges: ({ session, since, path }) =>
      timelines.readMain(session, async (main) => changeOf(await lookAt(disk, main), main, since, path)),
    evidence: ({ session }) =>
      timelines.readMain(session, async (main) => {
        const look = await lookAt(disk, main)
        const work = await checkedWorkOf(look, main, await changesOf(look, main, 'run'))
        return { work: work && workReply(work) }
      }),
  }
}
