import { type Dsh, RC8, until } from '@side-assistant/harness'
import { probe } from './probe.ts'

/** Reads a session's latest turns, and leaves its agent asleep. */
export const read = (dsh: Dsh, sessionId: string): Promise<unknown> => dsh.rpc('session.history', { sessionId })

/** Does to the host what opening a session in the page does. On 0.2 that also wakes the session's agent. */
export async function visit(dsh: Dsh, sessionId: string): Promise<unknown> {
  if (dsh.release === RC8) return read(dsh, sessionId)
  await probe(dsh, 'follow', sessionId)
  return until('the agent to wake', () => probe(dsh, 'isAwake', sessionId), 300_000)
}
