import { expect, onTestFinished, test, vi } from 'vitest'
import { inSlices } from '../index.ts'

/** For how many milliseconds so many pieces of work hold one round of the event loop. */
async function roundOf(count: number): Promise<number> {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now)
  onTestFinished(() => clock.mockRestore())
  function* work() {
    for (;;) {
      now += 0.25
      yield
    }
  }
  await Promise.all(Array.from({ length: count }, () => inSlices(work(), async () => false)))
  return now
}

test('work that runs side by side shares its time, and has it back afterwards', async () => {
  expect(await roundOf(24)).toBeLessThan(50)
  expect(await roundOf(1)).toBe(8)
})
