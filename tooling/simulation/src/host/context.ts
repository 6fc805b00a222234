import type { Simulation } from '../options.ts'
import { overlay, throwingService } from '../overlay.ts'
import { withModelSelection } from './dsh-023.ts'
import type { Context, Services } from './types.ts'

/** The context that the side assistant gets in place of `ctx`, as do all the scopes that it opens from there. */
export function simulatedContext(ctx: Context, simulation: Simulation): Context {
  const { dsh023, missing = [], throwing = [] } = simulation
  return overlay(ctx, {
    get(name: keyof Services) {
      if (missing.includes(name)) return undefined
      if (throwing.includes(name)) return throwingService(name)
      return dsh023 && name === 'agents' ? withModelSelection(ctx.get(name)) : ctx.get(name)
    },
    inject: (names: string[], callback: (scope: Context) => void) =>
      ctx.inject(
        names.map((name) => (missing.includes(name) ? 'simulatedMissingService' : name)),
        (scope) => callback(simulatedContext(scope, simulation)),
      ),
  })
}
