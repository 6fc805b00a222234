import type { AgentSpec, Host, Message, SideAgent } from '../host.ts'
import { MemoryLog } from './memory-log.ts'

export interface Asked {
  spec: AgentSpec
  briefing: string
  message: Message
  using: Parameters<SideAgent['run']>[1]
  signal: AbortSignal
}

export type MemoryHost = ReturnType<typeof createMemoryHost>

/** A `Host` for the contract tests of this package. What DSH itself does is tested on DSH, in the plugin's tests. */
export function createMemoryHost() {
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
    logs: new Map<string, MemoryLog>(),
    files: new Map<string, unknown>(),
    chats: new Map<string, string>(),
    /** By the session that started them. */
    subagents: new Map<string, string[]>(),
    contextTokens: 100_000,
    unreadable: new Set<string>(),
    openAgents: new Set<string>(),
    asked: [] as Asked[],
    /** The answer's text. If it throws, the turn fails. */
    reply: (_asked: Asked): Promise<string> | string => 'An answer.',
    log(session: string): MemoryLog {
      const log = world.logs.get(session) ?? new MemoryLog()
      world.logs.set(session, log)
      return log
    },
  }

  async function runTurn(spec: AgentSpec, message: Message, using: Asked['using'], signal: AbortSignal) {
    const log = world.log(spec.id)
    log.startTurn()
    const briefing = (await spec.brief(true)) ?? ''
    log.startStep()
    log.say({ human: false, parts: [briefing] })
    log.say(message)
    const asked = { spec, briefing, message, using, signal }
    world.asked.push(asked)
    try {
      signal.throwIfAborted()
      const stopped = new Promise<string>((_, reject) => signal.addEventListener('abort', reject))
      log.finishStep({ text: await Promise.race([stopped, world.reply(asked)]) })
      log.endTurn()
    } catch (error) {
      log.endTurn(
        signal.aborted ? { kind: 'aborted' } : { kind: 'error', error: { message: String(error), code: 'AUTH' } },
      )
    }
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
          return runTurn(spec, message, using, abort.signal)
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
    claims: { take: async () => false, holds: () => true, release: async () => {}, close: async () => {} },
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
    permissions: () => [{ ...permission, name: 'Workspace' }],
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
