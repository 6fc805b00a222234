import type { IncomingMessage, ServerResponse } from 'node:http'
import type { StoredImage } from '@side-assistant/assistant'
import type { ModelChoice } from '@side-assistant/protocol'

// The parts of DSH that we use. A member that only some releases have is optional.

type Undo = () => void

interface Named {
  name: string
}

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject(names: (keyof Services)[], callback: (scope: Context) => void): unknown
  effect(start: () => () => unknown): unknown
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): Undo
  /** The plugins that run, each with the config of every instance. */
  registry: { values(): Iterable<{ name?: string; fibers: Iterable<{ config: unknown }> }> }
  logger: { warn(message: string): void }
}

export type ToolDefinition = Named & { description: string; parameters?: object }

/** An agent's own scope: what is registered through it holds for that agent alone and ends with it. */
export interface AgentContext extends Context {
  agent?: Agent
  systemPrompt: {
    section(section: { name: string; order: number; text: string; complete?: boolean }): Undo
    variable(name: string, provider: () => string): Undo
    context(context: { name: string; order: number; text: string }): Undo
    suppressRuntimeContext(): Undo
    getSectionOrder?: unknown
  }
  tools: {
    schemas(agent: Agent): (Named & { parameters?: { properties?: Record<string, unknown> } })[]
    get(name: string, agent: Agent): ToolDefinition | undefined
    restrict(filter: { allow?: string[]; deny?: string[] }): Undo
    guard(guard: (execution: Execution) => string | undefined): Undo
    register(tool: object): Undo
  }
}

export interface SessionHeader {
  id: string
  version: number
  createdAt: number
  cwd?: string
  origin?: string
  parentSession?: string
  agentPreset?: string
}

export interface SessionEvent {
  type: string
  seq: number
  time: number
  data: unknown
}

export interface Frame {
  type: string
}

export interface Session {
  id: string
  header: SessionHeader
  events?: readonly SessionEvent[]
  append(type: string, data: object, options?: { surfaceOp: 'append' }): unknown
}

export interface UserMessage {
  id: string
  role: 'user'
  content: object[]
  source: { kind: string; plugin?: string }
}

export interface Agent {
  id: string
  session: Session
  status: 'idle' | 'running'
  model?: { select(model: ModelChoice): void }
  followup(message: UserMessage): void
  cancel(cause: { kind: 'user' }): void
  whenIdle(): Promise<void>
}

export interface AgentHandle {
  agent: Agent
  dispose(): Promise<void>
}

interface AgentOptions {
  agentOptions: { provider: string; model: string }
  setup?(scope: AgentContext, agent?: Agent): Promise<void>
}

export interface Execution {
  callId: string
  name: string
  arguments: unknown
  signal?: AbortSignal
}

export interface Job {
  id: string
  label: string
  status: string
  detail?: string
  owner?: string
  /** On rc.8, for `owner`. */
  ownerSession?: string
}

interface Assembly {
  sections: Named[]
  /** DSH 0.2.3 no longer shows them here. */
  tools?: Named[]
}

export interface Block {
  type: string
  text?: string
  /** These three are a tool call's. */
  id?: string
  name?: string
  arguments?: string
  content?: readonly Block[]
}

export interface ModelMessage {
  id?: string
  role: string
  content: readonly Block[]
  source?: { kind?: string; plugin?: string; callId?: string; replayState?: unknown }
}

export interface ModelRequest extends ModelChoice {
  sessionId?: string
  messages: readonly ModelMessage[]
  tools?: readonly object[]
}

type Waterfall<Payload, Result> = (payload: Payload, next: () => Promise<Result>) => Promise<Result>

interface Events {
  'session/created': (session: Session) => void
  'session/event': (session: Session, event: SessionEvent) => void
  'agent/assistant-stream': (stream: { agent: Agent; frame: Frame }) => void
  'agent/status': (change: { agent: Agent; status: Agent['status'] }) => void
  'agent/disposed': (disposed: { agent: Agent }) => void
  'domain/changed': (change: { domain: string }) => void
  'schedule/changed': () => void
  'agent/pre-step': Waterfall<
    { agent: Agent; signal: AbortSignal },
    { kind: 'reject' } | { kind: 'enter'; messages: UserMessage[]; startsRequestSeries?: true }
  >
  'agent/request': Waterfall<object, ModelChoice>
  'agent/request-error': Waterfall<{ failure: { code?: string }; signal: AbortSignal }, { kind: 'retry' } | undefined>
  'system-prompt/assemble': (assembly: Assembly, context: object, next: () => Promise<Assembly>) => Promise<Assembly>
  'llm/stream': (request: ModelRequest, next: () => AsyncIterable<unknown>) => AsyncIterable<unknown>
  'tools/pre-execute': Waterfall<Execution, { kind: 'allow' | 'ask' | 'deny'; reason?: string }>
  'tools/execute': Waterfall<Execution, { isError: boolean; value?: unknown }>
  'approval/request': Waterfall<
    { agent: Agent; toolName: string; callId?: string; reason?: string; signal?: AbortSignal },
    string
  >
}

interface LogLocation {
  kind: string
  path: string
}

export interface Subprocess {
  done: Promise<unknown>
  collected: Record<string, { readFrom(byte: number): { spillPath?: string } } | undefined>
}

export interface Services {
  agents: {
    currentInitiator(): Agent | undefined
    get(id: string): Agent | undefined
    list(): Agent[]
    create(
      options: AgentOptions & { sessionId: string; meta: Partial<SessionHeader>; seed?: SessionEvent[] },
    ): Promise<AgentHandle>
    resume(options: AgentOptions & { resumeSessionId: string }): Promise<AgentHandle>
  }
  agentPresets: {
    list(): Promise<{ id: string }[]>
    /** The default. */
    resolve(): Promise<{ id: string }>
    mount(scope: AgentContext, id?: string): Promise<unknown>
    serviceFor?(
      agent: Agent,
      name: 'compaction',
    ): { compactIfNeeded(agent: Agent, trigger: 'context-overflow', signal: AbortSignal): Promise<unknown> } | undefined
  }
  agentDefaultModel: { currentSelection(): ModelChoice }
  sessions: { get(id: string): Session | undefined; flush(session: Session): Promise<unknown> }
  sessionQuery: {
    /** Not on rc.8, which has `sessionPersistence.inspect`. */
    observeSession(
      id: string,
      options: { projectionMode: 'none' },
    ): Promise<{ header: SessionHeader; events: readonly SessionEvent[] } & Disposable>
    /** The events that the model reads. */
    readSurface(id: string): Promise<{ session: SessionHeader; events: readonly SessionEvent[] }>
    listSessions(): Promise<{ header: SessionHeader }[]>
    filterSessions(...args: unknown[]): Promise<{ header: SessionHeader }[]>
    searchSessions(...args: unknown[]): Promise<{ items: readonly { header: SessionHeader }[] }>
  }
  sessionReferenceResolver: {
    config: { candidateLimit: number }
    listCandidates(agent: Agent, query?: string, limit?: number, ...rest: unknown[]): Promise<{ sessionId: string }[]>
  }
  subprocess: { spawn(...args: unknown[]): Subprocess }
  loader: { import(name: string): Promise<object> }
  spillStore: { root?: string }
  sessionPersistence: {
    inspect?(id: string): Promise<{ meta: SessionHeader; events: readonly SessionEvent[] }>
    locate?(header: Pick<SessionHeader, 'id' | 'cwd'>): LogLocation | undefined
    open?(id: string, access: 'write'): Promise<{ close(): Promise<void> }>
    stat?(id: string): Promise<{ revision: string } | undefined>
    /** Only on rc.8, which has no `stat`. */
    readStoredRevision?(id: string): Promise<string | undefined>
  }
  sessionTitle: { rename(session: Session, title: string): unknown }
  storageDomain: { get(name: string): { table(name: string): { delete(key: string): Promise<boolean> } } | undefined }
  workspaceRegistry: {
    archivedSessionIds: readonly string[]
    list(): { sessionIds: readonly string[]; attachSession(id: string): Promise<void> }[]
  }
  /** Not on rc.8, which has `apiProxy`. */
  sessionController: { rename(request: { sessionId: string; title: string }): Promise<unknown> }
  permissionPresets: {
    names: string[]
    defaultPreset: string
    resolve(name: string): { sandbox: string; approval: string; name?: string }
  }
  llm: {
    stream(request: ModelRequest): AsyncIterable<unknown>
    listProviders(): { id: string; name: string }[]
    listModels(provider: string): Promise<{ id: string; name: string }[]>
    resolveModelInfo(
      provider: string,
      model: string,
    ): Promise<{
      inputModalities?: readonly string[]
      context?: { contextWindow: number }
      reasoning?: { efforts: readonly { id: string; name: string }[] }
    }>
  }
  apiProxy: {
    sessions: {
      rename(request: { rpcId: string; payload: object }): Promise<{ result: { error?: { message: string } } }>
      models(request: {
        rpcId: string
        payload: { sessionId: string }
      }): Promise<{ result: { value?: { current: ModelChoice } } }>
    }
  }
  jobs: {
    readAt?: unknown
    list(caller?: Agent | string): Job[]
    wait(id: string, timeoutMs: number, caller: Agent | string): Promise<Job>
    kill(id: string, caller: Agent | string): unknown
  }
  /** Not on rc.8. */
  schedule: {
    list(request: { sessionId: string }): Promise<{ id: string; kind: string; prompt: string; scheduledAt: string }[]>
  }
  attachments: {
    root?: string
    /** Not on rc.8. */
    cacheRoot?: string
    imageLimits: {
      maxImageBytes: number
      maxImageDimension: number
      maxImagePixels: number
      maxMessageImageBytes: number
      maxImagesPerMessage: number
    }
    saveImages(images: { data: Uint8Array; mediaType: string; name: string }[]): Promise<readonly StoredImage[]>
    readImage(image: StoredImage): Promise<{ data: Uint8Array }>
  }
  connection: {
    trustedHosts?: readonly string[]
    fetch?: {
      register(route: {
        path: string
        methods: string[]
        requestBody: 'buffered' | 'streaming'
        fetch(request: Request): Promise<Response>
      }): () => unknown
    }
  }
  webServer: {
    register(route: { kind: 'exact'; path: string; handler(req: IncomingMessage, res: ServerResponse): unknown }): Undo
  }
  workingDirectory: {
    set(agent: Agent, path: string): Promise<string>
    ensure(agent: Agent, signal?: AbortSignal): Promise<string>
  }
  deepseekLlmApiExtensions: object
  dshHomePath: (...segments: string[]) => string
}
