import { createRequestListener } from '@remix-run/node-fetch-server'
import { Refusal } from '@side-assistant/protocol'
import { type Route, refusalResponse } from '../http/api.ts'
import { isTrusted } from '../http/trust.ts'
import { need } from './need.ts'
import type { Context } from './types.ts'

/** An exact route wins over DSH's `/api` prefix and so escapes its checks: each goes behind our own. */
export function mountRoutes(ctx: Context, routes: Route[]): void {
  ctx.inject(['webServer', 'connection'], (scope) => {
    const trustedHosts = scope.get('connection')?.trustedHosts ?? []
    for (const { path, fetch } of routes) {
      const handler = createRequestListener((request) =>
        isTrusted(request.headers, trustedHosts)
          ? fetch(request)
          : refusalResponse(new Refusal('forbidden', 'This Host or Origin is not trusted')),
      )
      scope.effect(() => need(scope, 'webServer', 'The panel').register({ kind: 'exact', path, handler }))
    }
  })
}
