import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { type AddressInfo, connect } from 'node:net'
import { pipeline } from 'node:stream'
import { API_PATH } from '@side-assistant/protocol'

const PREFIX = '/team/dsh'

const stripped = (path: string) => (path.startsWith(`${PREFIX}/`) ? path.slice(PREFIX.length) : path)

/**
 * Serves a loopback DSH under a path prefix, which it strips. DSH 0.1.0-rc.8 asks for its own files and API at the
 * root, so those pass too; the plugin's routes are there only under the prefix.
 */
export async function startPrefixProxy({ url }: { url: string }) {
  const target = { host: '127.0.0.1', port: Number(new URL(url).port) }
  const closing = new AbortController()
  const { signal } = closing
  const server = createServer((incoming, outgoing) => {
    const { url: path = '', method, headers } = incoming
    if (path.startsWith(`/${API_PATH}/`)) return void outgoing.writeHead(404).end()
    const forwarded = request({ ...target, path: stripped(path), method, headers, signal }, (response) =>
      pipeline(response, outgoing.writeHead(response.statusCode ?? 502, response.headers), () => {}),
    )
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()))
  })
  server.on('upgrade', ({ url: path = '', headers }, socket) => {
    const upstream = connect({ ...target, signal })
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`)
    upstream.write(`GET ${stripped(path)} HTTP/1.1\r\n${lines.join('')}\r\n`)
    pipeline(socket, upstream, socket, () => {})
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/`,
    async [Symbol.asyncDispose]() {
      closing.abort()
      server.closeAllConnections()
      await server[Symbol.asyncDispose]()
    },
  }
}
