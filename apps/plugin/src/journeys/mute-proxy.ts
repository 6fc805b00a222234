import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { API_PATH, EVENTS } from '@side-assistant/protocol'
import { onTestFinished } from 'vitest'

/** Stands before a loopback DSH. `mute` makes our open streams drop their bytes without closing, as a dead line does. */
export async function startMuteProxy({ url }: { url: string }) {
  const sockets: Socket[] = []
  const mutes: (() => void)[] = []
  const server = createServer((browser) => {
    const host = connect(Number(new URL(url).port), '127.0.0.1')
    sockets.push(browser, host)
    browser.pipe(host).pipe(browser)
    browser.on('error', () => host.destroy())
    host.on('error', () => browser.destroy())
    browser.on('data', (bytes) => {
      if (bytes.includes(`GET /${API_PATH}/${EVENTS}`)) mutes.push(() => host.unpipe(browser).resume())
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy()
    server.close()
  })
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    mute() {
      for (const mute of mutes.splice(0)) mute()
    },
  }
}
