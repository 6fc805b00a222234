import { readdirSync, readFileSync } from 'node:fs'
import { stripTypeScriptTypes } from 'node:module'
import type { Context } from './types.ts'

const PATH = '/simulation/src'
const SOURCES = new URL('../', import.meta.url)

/** DSH serves bundles only for installed packages, so these sources go into the page as modules, ahead of DSH's own. */
export function serveBrowserHalf(ctx: Context): void {
  const server = ctx.get('webServer')
  const files = [
    'page-options.ts',
    'overlay.ts',
    ...readdirSync(new URL('browser', SOURCES)).map((name) => `browser/${name}`),
  ]
  for (const file of files) {
    ctx.effect(() =>
      server.register({
        kind: 'exact',
        path: `${PATH}/${file}`,
        handler: (_, response) =>
          response
            .writeHead(200, { 'content-type': 'text/javascript; charset=utf-8' })
            .end(stripTypeScriptTypes(readFileSync(new URL(file, SOURCES), 'utf8'))),
      }),
    )
  }
  const script = `<script type="module">import { install } from '${PATH}/browser/main.ts'; install()</script>`
  ctx.effect(() => server.tapIndex((html) => html.replace('<script type="module"', `${script}$&`)))
}
