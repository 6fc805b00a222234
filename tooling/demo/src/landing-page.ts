import type { ServerResponse } from 'node:http'

interface Context {
  effect(register: () => () => void): void
  webServer: {
    register(route: {
      kind: 'exact'
      path: string
      handler(request: unknown, response: ServerResponse): void
    }): () => void
  }
}

const page = `<!doctype html><script>
localStorage.setItem('dsh.sessions.current', JSON.stringify({ sessionId: location.hash.slice(1) }))
location.replace('/' + location.search)
</script>`

export const inject = ['webServer']

/**
 * A DSH plugin for the demo alone. DSH has no URL for a session, so `/demo#<id>` selects one and opens the app. A login
 * token in the query is passed on for DSH to check.
 */
export function apply(ctx: Context): void {
  ctx.effect(() =>
    ctx.webServer.register({
      kind: 'exact',
      path: '/demo',
      handler: (_request, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(page),
    }),
  )
}
