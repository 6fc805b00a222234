import { evidenceOf, type LatestCheck } from '@side-assistant/oversight'
import { changedFiles, type Timeline } from '@side-assistant/progress'
import type { Changes, CheckedWork, ProvenCheck } from '@side-assistant/protocol'
import type { DiskLook } from '../disk.ts'
import { changesOf } from './changes.ts'

const isWhole = ({ against, hasUnseenFolders, mayDifferInMode }: Changes) =>
  against === 'snapshot' && !hasUnseenFolders && !mayDifferInMode

async function joinCheck(
  check: LatestCheck,
  main: Timeline,
  after: (step: number) => Promise<Changes>,
): Promise<ProvenCheck> {
  const { mayHaveChangedMore, changedSince: editedSince, ...rest } = check
  const edited = new Set(editedSince)
  const changes = await after(check.step)
  // The disk tells of whole steps, and the check's own step may have gone on to edit.
  const alongside = changedFiles(main.steps.slice(check.step - 1, check.step)).map(({ path }) => path)
  const changedSince = [
    ...new Set([...changes.files.map(({ path }) => path), ...alongside.filter((path) => edited.has(path))]),
  ]
  // A job that has ended by now may have written while the check ran, after that had read the file.
  const hadCompany = main.jobs.some(({ step }) => step < check.step)
  const isInDoubt = (mayHaveChangedMore || hadCompany) && changedSince.length === 0
  const during = isInDoubt ? await after(check.step - 1) : undefined
  const isOwnStepClear = !during || (isWhole(during) && during.files.length === 0)
  return { ...rest, changedSince, isComplete: isWhole(changes) && isOwnStepClear }
}

/** The log's evidence, with the disk's word on what has changed. Undefined while a turn runs, or with nothing to show. */
export async function checkedWorkOf(
  look: DiskLook | undefined,
  main: Timeline,
  run: Changes,
): Promise<CheckedWork | undefined> {
  if (!main.turns.at(-1)?.outcome) return undefined
  const evidence = evidenceOf(main)
  const asked = new Map<number, Promise<Changes>>()
  function after(step: number) {
    const changes = asked.get(step) ?? changesOf(look, main, step)
    asked.set(step, changes)
    return changes
  }
  const checks = await Promise.all((evidence?.checks ?? []).map((check) => joinCheck(check, main, after)))
  const { stillFailing = [], openTodos = [] } = evidence ?? {}
  const { files, ...baseline } = run
  if (checks.length + files.length + openTodos.length === 0) return undefined
  return { checks, stillFailing, openTodos, changedFiles: files.length, baseline }
}
