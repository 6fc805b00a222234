/** It does a little at each `next()`, and the last gives the result. */
export type Work<Result> = Generator<void, Result, void>

export function finish<Result>(work: Work<Result>): Result {
  let step = work.next()
  while (!step.done) step = work.next()
  return step.value
}

export function* mapping<Item, Result>(items: Item[], map: (item: Item) => Result): Work<Result[]> {
  const results = []
  for (const item of items) {
    results.push(map(item))
    yield
  }
  return results
}
