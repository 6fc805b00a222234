import type { IncomingMessage, ServerResponse } from 'node:http'

// The parts of DSH that the simulation is built on.

export type Undo = () => unknown

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name]
  inject(names: string[], callback: (scope: Context) => void): unknown
  effect(start: () => Undo): Undo
  on(name: string, listener: (...args: never[]) => unknown, options?: object): Undo
  events: { _hooks: Record<string, unknown[]> }
}

export interface AgentContext extends Context {
  tools: object
  systemPrompt: object
}

export interface Agent {
  id: string
}

export interface Selection {
  provider: string
  model: string
  reasoningEffort?: string
}

export interface AgentOptions {
  setup(scope: AgentContext, agent: Agent): unknown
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
  connection: { fetchRoutes?: Map<string, unknown> }
  tools: object
  agents: Record<'create' | 'resume', (options: AgentOptions) => Promise<unknown>>
  systemPrompt: { context(context: { name: string; order: number; required: boolean; text: string }): Undo }
}
