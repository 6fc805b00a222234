import { CENSUS_PATH } from '../options.ts'
import type { Context } from './types.ts'

export interface Census {
  routes: string[]
  /** How many each event has, over all plugins and agents. */
  listeners: Record<string, number>
}

export const inject = ['webServer', 'connection']

function takeCensus(ctx: Context): Census {
  const { exact, prefixes } = ctx.get('webServer')
  const fetchRoutes = ctx.get('connection').fetchRoutes?.keys() ?? []
  const counts = Object.entries(ctx.events._hooks).flatMap(([name, { length }]) => (length > 0 ? [[name, length]] : []))
  return { routes: [...exact.keys(), ...prefixes.keys(), ...fetchRoutes].sort(), listeners: Object.fromEntries(counts) }
}

/** A DSH plugin that serves what is registered in the whole host, so that a test can see what another leaves behind. */
export function apply(ctx: Context): void {
  ctx.effect(() =>
    ctx.get('webServer').register({
      kind: 'exact',
      path: CENSUS_PATH,
      handler: (_, response) => response.end(JSON.stringify(takeCensus(ctx))),
    }),
  )
}
