import type { Simulation } from '../options.ts'
import { serveBrowserHalf } from './browser-half.ts'
import { simulatedContext } from './context.ts'
import { addIdentityContext } from './dsh-023.ts'
import type { Context } from './types.ts'

export const name = 'simulation'
export const inject = ['loader', 'webServer']

/** Loads the installed side assistant as a row of its own, so that DSH serves its browser half too. */
export async function apply(ctx: Context, { simulation, config }: { simulation: Simulation; config?: unknown }) {
  if (simulation.dsh023) addIdentityContext(ctx)
  serveBrowserHalf(ctx)
  const loader = ctx.get('loader')
  const unwrap = loader.unwrapExports
  ctx.effect(() => {
    loader.unwrapExports = (exports) => {
      const plugin = unwrap.call(loader, exports)
      if (plugin?.name !== 'side-assistant') return plugin
      return { ...plugin, apply: (own: Context, row) => plugin.apply(simulatedContext(own, simulation), row) }
    }
    return () => Reflect.deleteProperty(loader, 'unwrapExports')
  })
  const id = await loader.create({ name: 'dsh-side-assistant', config })
  ctx.effect(() => () => loader.remove(id))
}
