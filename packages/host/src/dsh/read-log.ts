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

/** The same for as long as a stored log is. Undefined for a live session, and where DSH does not tell. */
export async function revisionOf(ctx: Context, id: string): Promise<string | undefined> {
  if (ctx.get('sessions')?.get(id)) return undefined
  const store = ctx.get('sessionPersistence')
  const revision = store?.stat?.(id).then((stored) => stored?.revision) ?? store?.readStoredRevision?.(id)
  return revision?.catch(() => undefined)
}

/** `readSession` would do on every release, but lists all sessions and copies the whole log twice. */
async function readStored(ctx: Context, id: string): Promise<Log> {
  const onRc8 = await ctx.get('sessionPersistence')?.inspect?.(id)
  if (onRc8) return { header: onRc8.meta, events: onRc8.events }
  const observation = await need(ctx, 'sessionQuery', 'Reading a session').observeSession(id, {
    projectionMode: 'none',
  })
  const { header, events } = observation
  observation[Symbol.dispose]()
  return { header, events }
}
