/** Work that yields wherever it can be paused. */
export type Sliced<Result> = Generator<void, Result>

/** Runs it to its end without a pause. */
export function atOnce<Result>(work: Sliced<Result>): Result {
  let next = work.next()
  while (!next.done) next = work.next()
  return next.value
}
