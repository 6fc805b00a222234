import { overlay, throwingService } from '../overlay.ts'
import type { PageSimulation } from '../page-options.ts'
import type { Context, Services } from './dsh.ts'

/** What waits for a late service waits for this one too. */
export const ARRIVAL = 'simulatedArrival'

/** The context that the side assistant's browser half gets in place of `ctx`, as do the scopes that it opens. */
export function simulatedContext(ctx: Context, simulation: PageSimulation): Context {
  const { missing = [], throwing = [], late = [] } = simulation
  function awaited(name: string): string[] {
    if (missing.includes(name)) return ['simulatedMissingService']
    return late.includes(name) ? [name, ARRIVAL] : [name]
  }
  return overlay(ctx, {
    get(name: keyof Services) {
      if (missing.includes(name)) return undefined
      return throwing.includes(name) ? throwingService(name) : ctx.get(name)
    },
    inject: (names: string[], callback: (scope: Context) => void) =>
      ctx.inject(names.flatMap(awaited), (scope) => callback(simulatedContext(scope, simulation))),
  })
}
