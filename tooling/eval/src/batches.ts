/** Deals the items out like cards, so that any `count` neighbours land in different batches. */
export const deal = <Item>(items: Item[], count: number): Item[][] =>
  Array.from({ length: count }, (_, batch) => items.filter((_item, index) => index % count === batch))

/** No batch has two questions on one run: the first briefing would help with the second. By default, as few as that takes. */
export function batchesOf<Item extends { run: string }>(questions: Item[], count?: number): Item[][] {
  const runs = [...Map.groupBy(questions, ({ run }) => run).values()]
  const needed = Math.max(...runs.map(({ length }) => length))
  if (count !== undefined && count < needed) {
    throw new Error(`One session has ${needed} questions, so --batches must be at least ${needed}.`)
  }
  return deal(runs.flat(), count ?? needed)
}
