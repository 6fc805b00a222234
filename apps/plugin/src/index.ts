import { openSideAssistants } from '@side-assistant/assistant'
import { createApi, createDshHost, type DshContext, mountRoutes } from '@side-assistant/host'

export const name = 'side-assistant'

/** No `Config` schema and no `inject` are exported: DSH does not boot if a row's config or services fail. */
export function apply(ctx: DshContext, config?: unknown): void {
  ctx.inject(['dshHomePath', 'sessions', 'sessionQuery', 'sessionPersistence'], (scope) => {
    const host = createDshHost(scope)
    const assistants = openSideAssistants(host, config)
    const api = createApi(assistants, host.warn, new URL('parts/', import.meta.url))
    mountRoutes(scope, api.routes)
    scope.effect(() => async () => {
      api.close()
      await (await assistants).close()
    })
  })
}
