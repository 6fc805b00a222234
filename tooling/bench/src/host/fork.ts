import { type Dsh, type Session, until } from '@side-assistant/harness'

export function promptsTo(dsh: Dsh, sessionId: string) {
  const send = (text: string) =>
    dsh.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  const idle = () =>
    until(`${sessionId} to be idle`, async () =>
      (await dsh.sessions()).some((row) => row.sessionId === sessionId && !row.running),
    )
  return { id: sessionId, send, idle, ask: (text: string) => send(text).then(idle) }
}

/** The baseline: a side chat made of DSH's `session.fork` and ordinary prompts. */
export async function fork(dsh: Dsh, main: Pick<Session, 'id'>) {
  const { sessionId } = (await dsh.rpc('session.fork', { sessionId: main.id })) as { sessionId: string }
  return promptsTo(dsh, sessionId)
}
