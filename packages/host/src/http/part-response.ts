import { readFile } from 'node:fs/promises'
import { ifMissing } from '../if-missing.ts'

/** A script that the browser loads on first use. Its name ends in a hash of its content, so it can be kept for good. */
export async function partResponse(folder: URL, request: Request): Promise<Response> {
  const name = new URL(request.url).searchParams.get('name') ?? ''
  const script =
    /^[\w-]{1,200}$/.test(name) && (await readFile(new URL(`${name}.js`, folder)).catch(ifMissing(undefined)))
  if (!script) return new Response(null, { status: 404, headers: { 'cache-control': 'no-store' } })
  return new Response(script, {
    headers: {
      'content-type': 'text/javascript; charset=utf-8',
      'cache-control': 'private, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    },
  })
}
