import { type Dsh, post } from '@side-assistant/harness'
import { API_PATH, newUuid } from '@side-assistant/protocol'

/** Asks of the plugin what the header button does while a session is on screen, until `signal` says that the user has left. */
export async function lookAt(dsh: Dsh, session: string, signal: AbortSignal): Promise<void> {
  const headers = { cookie: dsh.cookie ?? '', 'content-type': 'application/json' }
  const request = (name: string, init?: RequestInit) =>
    fetch(`${dsh.url}/${API_PATH}/${name}`, { headers, signal, ...init })
  async function followRun(): Promise<void> {
    const { body } = await request('events')
    let hello = ''
    let stream: string | undefined
    for await (const text of (body as ReadableStream<BufferSource>).pipeThrough(new TextDecoderStream())) {
      if (stream) continue
      hello += text
      stream = /"stream":"([^"]+)"/.exec(hello)?.[1]
      if (stream) await post(dsh, 'watch', { stream, tab: newUuid(), topics: [`run:${session}`] })
    }
  }
  try {
    await Promise.all([followRun(), request('preload', { method: 'POST', body: JSON.stringify({ session }) })])
  } catch (error) {
    if (!signal.aborted) throw error
  }
}
