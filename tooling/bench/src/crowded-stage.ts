import type { Session } from '@side-assistant/harness'
import { seedSessions } from './session/seed.ts'
import type { Shaped } from './session/shapes.ts'
import { onStage, type Stage } from './stage.ts'

export const SCALES = [1, 10]
export const HEAP_MB = 512

export interface CrowdedStage extends Stage {
  stored: { session: Session; id: string }[]
}

/** Runs `measure` on a host with a capped heap that has these sessions stored. Gives undefined if the heap runs out. */
export function onCrowdedStage<Result>(
  shaped: Shaped[],
  installed: boolean,
  measure: (stage: CrowdedStage) => Promise<Result>,
): Promise<Result | undefined> {
  async function seedAndMeasure(stage: Stage) {
    const sessions = await seedSessions(
      stage.dsh,
      shaped.map(({ turns }) => turns),
    )
    const stored = sessions.map((session, at) => ({ session, id: shaped[at]?.id ?? '' }))
    try {
      return await measure({ ...stage, stored })
    } catch (error) {
      await stage.dsh.stop()
      if (stage.dsh.output().includes('heap out of memory')) return undefined
      throw error
    }
  }
  return onStage(seedAndMeasure, { installed, heapMb: HEAP_MB })
}
