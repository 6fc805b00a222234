import type { Sliced } from '@side-assistant/progress'
import { sleep } from './give-way.ts'
import { inSlices } from './slices.ts'

/** Runs work that someone waits for, and lets the host's other work in where it yields. */
export async function resultOf<Result>(work: Sliced<Result>): Promise<Result> {
  let result!: Result
  function* keepingResult() {
    result = yield* work
  }
  await inSlices(keepingResult(), () => sleep().then(() => true))
  return result
}

function* search<Item>(items: readonly Item[], test: (item: Item) => boolean): Sliced<boolean> {
  for (const item of items) {
    if (test(item)) return true
    yield
  }
  return false
}

/** As `some`, for a test that adds up over a long run. */
export const someInSlices = <Item>(items: readonly Item[], test: (item: Item) => boolean): Promise<boolean> =>
  resultOf(search(items, test))
