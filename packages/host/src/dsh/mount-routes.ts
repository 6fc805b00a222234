import { createRequestListener } from '@remix-run/node-fetch-server'
import { Refusal } from '@side-assistant/protocol'
import { type Route, refusalResponse } from '../http/api.ts'
import { isTrusted } from '../http/trust.ts'
import { need } from './services.ts'
import type { Context } from './types.ts'

export function mountRoutes(ctx: Context, routes: Route[]): void {
  ctx.inject(['connection'], (scope) => {
    const connection = need(scope, 'connection', 'The panel')
    const fetchRoutes = connection.fetch
    // A release with Fetch routes also has a login, which a raw route would get around.
    if (!fetchRoutes) return mountRawRoutes(scope, routes, connection.trustedHosts ?? [])
    for (const { path, method, fetch } of routes) {
      // Streamed, so that our own limit cuts off a huge body before DSH has buffered it.
      const requestBody = method === 'POST' ? 'streaming' : 'buffered'
      scope.effect(() => fetchRoutes.register({ path, methods: [method], requestBody, fetch }))
    }
  })
}

/** An exact route wins over DSH's `/api` prefix and so escapes its checks: each goes behind our own. */
function mountRawRoutes(ctx: Context, routes: Route[], trustedHosts: readonly string[]): void {
  ctx.inject(['webServer'], (scope) => {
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
