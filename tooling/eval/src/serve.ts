import { messageOf } from '@side-assistant/protocol'
import type { Replier, Source } from './sources/source.ts'

/** Works through all batches at once, each in order, and tells whether all went well. A failure stops no other item. */
export async function serve<Item>(
  source: Source,
  phase: string,
  batches: Item[][],
  work: (item: Item, replier: Replier) => Promise<void>,
): Promise<boolean> {
  const outcomes: string[] = []
  async function serveBatch(items: Item[], index: number): Promise<void> {
    const batch = `${phase}-${index + 1}`
    const replier = source.open(batch)
    for (const [done, item] of items.entries()) {
      const outcome = await work(item, replier).then(
        () => 'done',
        (error) => `failed: ${messageOf(error)}`,
      )
      outcomes.push(outcome)
      console.error(`${batch}: ${done + 1} of ${items.length} ${outcome}`)
    }
    replier.close?.()
  }
  await Promise.all(batches.map(serveBatch))
  return outcomes.every((outcome) => outcome === 'done')
}
