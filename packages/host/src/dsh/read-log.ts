import { need } from './services.ts'
import type { Context, SessionEvent, SessionHeader } from './types.ts'

export interface Log {
  header: SessionHeader
  events: readonly SessionEvent[]
}

export async function listHeaders(ctx: Context): Promise<SessionHeader[]> {
  return (await need(ctx, 'sessionQuery', 'Listing sessions').listSessions()).map(({ header }) => header)
}

/** A session's log, live or stored, without waking it; undefined if there is none. */
export async function readLog(ctx: Context, id: string): Promise<Log | undefined> {
  const live = ctx.get('sessions')?.get(id)
  if (live?.events) return { header: live.header, events: live.events }
  try {
    return await readStored(ctx, id)
  } catch (error) {
    // "Not found" has no error type that holds across releases.
    if ((await listHeaders(ctx)).some((header) => header.id === id)) throw error
    return undefined
  }
}

/** `readSession` works everywhere, but lists all sessions and copies the whole log twice. */
async function readStored(ctx: Context, id: string): Promise<Log> {
  const query = need(ctx, 'sessionQuery', 'Reading a session')
  const observation = await query.observeSession?.(id, { projectionMode: 'none' })
  if (observation) {
    const { header, events } = observation
    observation[Symbol.dispose]()
    return { header, events }
  }
  const inspection = await ctx.get('sessionPersistence')?.inspect?.(id)
  if (inspection) return { header: inspection.meta, events: inspection.events }
  const { session, events } = await query.readSession(id)
  return { header: session, events }
}
