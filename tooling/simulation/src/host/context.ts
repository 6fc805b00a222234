import type { Simulation } from '../options.ts'
import { overlay, throwingService } from '../overlay.ts'
import { laterAgents, laterJobs, laterRequestListener, laterStepListener } from './agents.ts'
import { laterConnection, laterWebServer } from './fetch-routes.ts'
import type { Context, Services } from './rc8.ts'
import { LATER_EVENT, laterPersistence, laterQuery, laterSessions } from './sessions.ts'

type Presenters = {
  [Name in keyof Services]?: (real: Services[Name], ctx: Context, present: (scope: Context) => Context) => object
}

const LATER_SERVICES: Presenters = {
  agents: laterAgents,
  connection: laterConnection,
  jobs: laterJobs,
  sessionPersistence: laterPersistence,
  sessionQuery: laterQuery,
  sessions: laterSessions,
  webServer: laterWebServer,
}

const LATER_LISTENERS: Record<string, (listener: never) => (...args: never[]) => unknown> = {
  'agent/pre-step': laterStepListener,
  'agent/request': laterRequestListener,
}

/** The context that the side assistant gets in place of `ctx`, as do all the scopes that it opens from there. */
export function simulatedContext(ctx: Context, simulation: Simulation): Context {
  const { later, missing = [], throwing = [] } = simulation
  const present = (scope: Context) => simulatedContext(scope, simulation)
  const presenters: Presenters = later ? LATER_SERVICES : {}
  return overlay(ctx, {
    get<Name extends keyof Services>(name: Name) {
      if (missing.includes(name)) return undefined
      if (throwing.includes(name)) return throwingService(name)
      const real = ctx.get(name)
      return real && (presenters[name]?.(real, ctx, present) ?? real)
    },
    inject: (names: string[], callback: (scope: Context) => void) =>
      ctx.inject(
        names.map((name) => (missing.includes(name) ? 'simulatedMissingService' : name)),
        (scope) => callback(present(scope)),
      ),
    ...(later && {
      on: (name: string, listener: never, options?: object) =>
        ctx.on(name === 'session/event' ? LATER_EVENT : name, LATER_LISTENERS[name]?.(listener) ?? listener, options),
    }),
  })
}
