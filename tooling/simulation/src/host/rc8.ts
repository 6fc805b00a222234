import type { IncomingMessage, ServerResponse } from 'node:http'

// The parts of DSH 0.1.0-rc.8 that the simulation is built on.

export type Undo = () => unknown

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name]
  inject(names: string[], callback: (scope: Context) => void): unknown
  effect(start: () => Undo): Undo
  on(name: string, listener: (...args: never[]) => unknown, options?: object): Undo
  emit(name: string, ...args: unknown[]): void
  events: { _hooks: Record<string, unknown[]> }
}

export interface AgentContext extends Context {
  agent: Agent
  tools: object
  systemPrompt: { section(section: { name: string }): Undo }
}

export interface Header {
  id: string
  version: number
}

export interface Message {
  role: string
  content: { type: string }[]
  source: { kind: string; plugin?: string }
}

export interface Event {
  type: string
  seq: number
  time: number
  data: object
  surfaceOp?: 'append' | { op: 'replace'; start: number; end: number }
}

export interface Session {
  id: string
  header: Header
  events: readonly Event[]
  append(type: string, data: object, options?: object): unknown
}

export interface Agent {
  id: string
  session: Session
  followup(message: Message): void
}

export interface Handle {
  agent: Agent
  dispose(): Promise<void>
}

export interface AgentOptions {
  sessionId?: string
  setup?(scope: object, agent?: object): unknown
}

export interface Services {
  loader: {
    unwrapExports(exports: unknown): { name?: string; apply(ctx: object, config: unknown): unknown }
    create(row: { name: string; config: unknown }): Promise<string>
    remove(id: string): Promise<void>
  }
  webServer: {
    exact: Map<string, unknown>
    prefixes: Map<string, unknown>
    tapIndex(transform: (html: string) => string): Undo
    register(route: {
      kind: 'exact' | 'prefix'
      path: string
      handler(request: IncomingMessage, response: ServerResponse): unknown
    }): Undo
  }
  agents: {
    get(id: string): Agent | undefined
    create(options: AgentOptions): Promise<Handle>
    resume(options: AgentOptions): Promise<Handle>
  }
  sessions: { get(id: string): Session | undefined }
  sessionQuery: {
    listSessions(): Promise<{ header: Header }[]>
    readSession(id: string): Promise<{ session: Header; events: readonly Event[] }>
  }
  sessionPersistence: {
    list(): Promise<Header[]>
    inspect(id: string): Promise<{ meta: Header; events: readonly Event[] }>
    locate(header: Header): object
  }
  jobs: { list(agent?: Agent): object[] }
  connection: object
}
