import { LIMITS, messageOf, Refusal } from '@side-assistant/protocol'

/** Insisting on JSON also keeps other sites' forms out: they cannot send it without a preflight. */
export async function readJson(request: Request): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal('wrong-content-type', 'The body must be application/json')
  }
  const refuseOverLimit = (bytes: number) => {
    if (bytes <= LIMITS.requestBytes) return
    throw new Refusal('too-large', `A request can have ${LIMITS.requestBytes / 2 ** 20} MB at most`, 'too-long')
  }
  refuseOverLimit(Number(request.headers.get('content-length') ?? 0))
  const chunks: Uint8Array[] = []
  let received = 0
  for await (const chunk of request.body ?? []) {
    received += chunk.byteLength
    refuseOverLimit(received)
    chunks.push(chunk)
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)))
  } catch (error) {
    throw new Refusal('bad-request', `The body is not JSON: ${messageOf(error)}`)
  }
}
