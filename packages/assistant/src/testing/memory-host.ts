import type { SessionRecord } from '@side-assistant/records'
import type { Host } from '../host.ts'
import { type Asked, type FileCall, runTurn } from './memory-agent.ts'
import { MemoryLog } from './memory-log.ts'

/** All that outlives a host. */
interface Stored {
  files: Map<string, unknown>
  /** The main session of each chat that has a log. */
  chats: Map<string, string>
  logs: Map<string, SessionRecord[]>
  workspace: Map<string, string>
}

export type MemoryHost = ReturnType<typeof createMemoryHost>

/** A `Host` for the tests of this package. The suite in `contract` holds it to what the real one does. */
export function createMemoryHost(stored?: Stored) {
  const permission = { id: 'workspace-write', sandbox: 'workspace-write', approval: 'ask' }
  const efforts = ['off', 'high'].map((id) => ({ id, name: id }))
  const listeners = { work: new Set<(session: string) => void>(), idle: new Set<(session: string) => void>() }
  const listenTo = (event: keyof typeof listeners) => (listener: (session: string) => void) => {
    listeners[event].add(listener)
    return () => listeners[event].delete(listener)
  }
  const working = new Set<string>()
  const world = {
    setWorking(session: string, isWorking: boolean) {
      working[isWorking ? 'add' : 'delete'](session)
      for (const listener of listeners[isWorking ? 'work' : 'idle']) listener(session)
    },
    logs: new Map([...(stored?.logs ?? [])].map(([session, records]) => [session, MemoryLog.reopen(records)])),
    files: new Map(stored?.files),
    chats: new Map(stored?.chats),
    workspace: new Map(stored?.workspace),
    claims: new Set<string>(),
    savedLogs: () =>
      new Map([...world.logs].flatMap(([session, log]) => (log.records.length > 0 ? [[session, log.saved()]] : []))),
    /** A copy of what a kill would leave now, for `createMemoryHost`. */
    stored: (): Stored =>
      structuredClone({ files: world.files, chats: world.chats, logs: world.savedLogs(), workspace: world.workspace }),
    /** By the session that started them. */
    subagents: new Map<string, string[]>(),
    contextTokens: 100_000,
    unreadable: new Set<string>(),
    openAgents: new Set<string>(),
    asked: [] as Asked[],
    /** The answer's text, or a call. If it throws, the turn fails. */
    reply: (_asked: Asked): Promise<string | FileCall> | string | FileCall => 'An answer.',
    log(session: string): MemoryLog {
      const log = world.logs.get(session) ?? new MemoryLog()
      world.logs.set(session, log)
      return log
    },
  }

  const isStale = async () => false
  const host: Host = {
    follow(session, onRecord) {
      if (world.unreadable.has(session))
        return { caughtUp: Promise.reject(new Error('the log is corrupt')), isStale, stop() {} }
      const { records, followers } = world.log(session)
      records.forEach(onRecord)
      followers.add(onRecord)
      return { caughtUp: Promise.resolve(records.length > 0), isStale, stop: () => followers.delete(onRecord) }
    },
    async openAgent(spec) {
      world.chats.set(spec.id, spec.session)
      world.openAgents.add(spec.id)
      let abort = new AbortController()
      return {
        run(message, using) {
          abort = new AbortController()
          return runTurn(world, { spec, message, using, signal: abort.signal })
        },
        stop: () => abort.abort(),
        jobs: () => [],
        endJob() {},
        hasOpenShell: () => false,
        hasLostLog: async () => false,
        isBusy: () => false,
        close: async () => void world.openAgents.delete(spec.id),
      }
    },
    startSession: async () => 'continued',
    listChats: async () => [...world.chats].map(([id, session]) => ({ id, session, createdAt: 1 })),
    async eraseChat(id) {
      world.chats.delete(id)
      world.logs.delete(id)
    },
    eraseCached: async () => {},
    hasSession: async (session) => world.logs.has(session),
    store: {
      onRemove: () => () => {},
      names: async () => [...world.files.keys()],
      read: async (name) => world.files.get(name),
      write: async (name, value) => void world.files.set(name, JSON.parse(JSON.stringify(value))),
      remove: async (name) => void world.files.delete(name),
    },
    images: {
      limits: () => ({ bytes: 1000, side: 100, pixels: 10_000, totalBytes: 10_000, count: 10 }),
      save: async (images) => images.map(({ data, mediaType, name }) => ({ attachmentId: data, mediaType, name })),
      read: async (image) => image.attachmentId,
      inChat: async () => [],
      erase: async () => {},
    },
    claims: {
      take: async (id) => !world.claims.has(id) && Boolean(world.claims.add(id)),
      holds: (id) => world.claims.has(id),
      release: async (id) => void world.claims.delete(id),
      close: async () => world.claims.clear(),
    },
    isIdle: () => false,
    onIdle: listenTo('idle'),
    workingSessions: () => [...working],
    onWork: listenTo('work'),
    isAnyAgentAtWork: () => false,
    jobs: () => [],
    reminders: async () => undefined,
    onReminderChange: () => () => {},
    startedAt: 0,
    isArchived: () => false,
    onArchiveChange: () => () => {},
    accessOf: async () => ({ preset: 'standard', permission }),
    permissions: () => [
      { ...permission, name: 'Workspace' },
      { id: 'read-only', sandbox: 'read-only', approval: 'ask', name: 'Read-only' },
    ],
    models: async () => [],
    describeModel: async ({ model }) => ({ efforts, images: model === 'vision', contextTokens: world.contextTokens }),
    isUnlisted: async () => false,
    defaultModel: () => undefined,
    runningSubagents: () => [],
    isJobRunning: () => false,
    nextModel: async () => ({ provider: 'memory', model: 'text', reasoningEffort: 'high' }),
    subagentSessions: async (session) =>
      world.subagents.get(session)?.map((id) => ({ id, createdAt: Date.now() })) ?? [],
    findFiles: async () => [],
    existingFile: async () => undefined,
    realPath: (_cwd, path) => path,
    disk: { look: async () => undefined },
    check: async () => ({ runtime: 'memory', findings: [] }),
    warn() {},
  }
  return Object.assign(world, { host })
}
