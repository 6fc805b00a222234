import { FORMULAS_AT_ONCE } from './limits.ts'

const waiting = new Set<() => void>()
let done = 0

function run(job: () => void): void {
  if (done++ === 0) setTimeout(nextTurn)
  job()
}

function nextTurn(): void {
  done = 0
  for (const job of waiting) {
    if (done === FORMULAS_AT_ONCE) return
    waiting.delete(job)
    run(job)
  }
}

/** Runs `job` at once, unless so many have just run that the page needs a turn first. Returns a way to call it off. */
export function inTurn(job: () => void): () => void {
  if (done < FORMULAS_AT_ONCE) run(job)
  else waiting.add(job)
  return () => void waiting.delete(job)
}
