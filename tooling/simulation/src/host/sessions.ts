import { overlay } from '../overlay.ts'
import { checkMessage, createTranscoder, laterHeader, laterLog } from './format-4.ts'
import type { Context, Event, Header, Message, Services, Session } from './rc8.ts'

/** What the side assistant really listens to when it asks for `session/event`. */
export const LATER_EVENT = 'simulation/session-event'

export const laterSession = (session: Session): Session =>
  overlay(session, {
    header: laterHeader(session.header),
    events: undefined,
    snapshotEvents: () => laterLog(session.id, session.events),
    append(type: string, data: object, options?: object) {
      if (type === 'user/message') checkMessage(data as Message)
      return session.append(type, data, options)
    },
  })

export function relayEvents(ctx: Context): void {
  // By object, so that attempts and revisions count from 1 again after a resume.
  const transcoders = new WeakMap<Session, ReturnType<typeof createTranscoder>>()
  ctx.on('session/event', (session: Session, event: Event) => {
    const transcode = transcoders.get(session) ?? createTranscoder(session.id)
    transcoders.set(session, transcode)
    const later = laterSession(session)
    const agent = { id: session.id, session: later }
    for (const output of transcode(event)) {
      if ('event' in output) ctx.emit(LATER_EVENT, later, output.event)
      else ctx.emit('agent/assistant-stream', { agent, frame: output.frame })
    }
  })
}

export const laterSessions = (sessions: Services['sessions']) =>
  overlay(sessions, {
    get(id: string) {
      const session = sessions.get(id)
      return session && laterSession(session)
    },
  })

export const storedHeader = async (ctx: Context, id: string): Promise<Header | undefined> =>
  (await ctx.get('sessionPersistence').list()).find((header) => header.id === id)

async function readLog(ctx: Context, id: string): Promise<{ header: Header; events: readonly Event[] }> {
  const live = ctx.get('sessions').get(id)
  if (live) return { header: laterHeader(live.header), events: laterLog(id, live.events) }
  if (!(await storedHeader(ctx, id))) {
    throw Object.assign(new Error(`session "${id}" not found`), { code: 'SESSION_QUERY_SESSION_NOT_FOUND' })
  }
  const { meta, events } = await ctx.get('sessionPersistence').inspect(id)
  return { header: laterHeader(meta), events: laterLog(id, events) }
}

export const laterQuery = (query: Services['sessionQuery'], ctx: Context) =>
  overlay(query, {
    listSessions: async () => (await query.listSessions()).map((row) => ({ ...row, header: laterHeader(row.header) })),
    async readSession(id: string) {
      const { header, events } = await readLog(ctx, id)
      return { session: header, events }
    },
    async observeSession(id: string, options?: { projectionMode?: string }) {
      if (options?.projectionMode !== 'none') throw new Error('simulation: computing every projection can throw')
      const log = await readLog(ctx, id)
      return { ...log, cursor: log.events.at(-1)?.seq ?? -1, [Symbol.dispose]() {} }
    },
  })

/** `locate` stays: later releases make it private in TypeScript only. */
export const laterPersistence = (logs: Services['sessionPersistence'], ctx: Context) =>
  overlay(logs, {
    inspect: undefined,
    load: undefined,
    readFrom: undefined,
    async stat(id: string) {
      const header = await storedHeader(ctx, id)
      return header && { header: laterHeader(header), location: logs.locate(header) }
    },
  })
