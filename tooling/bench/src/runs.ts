/** How many runs a median is taken over, unless a section needs more. */
export const RUNS = 5

/** NaN if any run has no figure, which sorting would hide. */
export function median(values: number[]): number {
  if (values.some(Number.isNaN)) return Number.NaN
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN
}

/** Runs `task` several times, one after another. */
export const repeat = <Result>(runs: number, task: (run: number) => Result | Promise<Result>): Promise<Result[]> =>
  Array.fromAsync({ length: runs }, (_, run) => task(run))

/** The median of each figure. */
export function medians<Key extends string>(runs: Record<Key, number>[]): Record<Key, number> {
  const keys = Object.keys(runs[0] ?? {}) as Key[]
  return Object.fromEntries(keys.map((key) => [key, median(runs.map((run) => run[key]))])) as Record<Key, number>
}

/** The medians of each contender. They take turns, so that a busy spell of the machine falls on all alike. */
export async function compare<Name extends string, Key extends string>(
  runs: number,
  contenders: Record<Name, (run: number) => Promise<Record<Key, number>>>,
): Promise<Record<Name, Record<Key, number>>> {
  const entries = (Object.keys(contenders) as Name[]).map((name) => ({ name, results: [] as Record<Key, number>[] }))
  for (let run = 0; run < runs; run++) {
    // Each has every place in the order equally often: what the one before leaves running is not always the same one's.
    const rotated = entries.map((_, place) => entries[(place + (run >> 1)) % entries.length] ?? _)
    for (const { name, results } of run % 2 ? rotated.toReversed() : rotated) results.push(await contenders[name](run))
  }
  return Object.fromEntries(entries.map(({ name, results }) => [name, medians(results)])) as Record<
    Name,
    Record<Key, number>
  >
}

export function time(task: () => unknown): number {
  const start = performance.now()
  task()
  return performance.now() - start
}
