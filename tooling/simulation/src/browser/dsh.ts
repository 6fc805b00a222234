// The parts of DSH's browser side that the simulation is built on.

export type Undo = () => void

export interface Plugin {
  inject: string[]
  apply(ctx: Context): void
}

export interface Registration {
  id: string
  factory(require: unknown): Plugin
}

interface Tab {
  id: string
  contentId: string
}

export interface Services {
  sidebarRight: {
    active(): Tab | undefined
    openResource(
      address: string,
      options?: { replaceTab?: string; revealIfOpened?: boolean; preferNewPane?: boolean },
    ): void
    close(tab: string): void
    closeIn(session: string, tab: string): void
    float(tab: string): void
    closeHandlers: Map<string, unknown>
  }
  sidebarRightTabs: { register(type: object): Undo; entries(): { id: string }[] }
  shortcuts: { register(command: object): Undo; catalog: { getSnapshot(): { id: string }[] } }
  commandUi: { register(command: object): Undo }
}

export interface Context {
  get<Name extends keyof Services>(name: Name): Services[Name]
  inject(names: string[], callback: (scope: Context) => void): unknown
  plugin(plugin: Plugin): { dispose(): Promise<void> }
  reflect: { provide(name: string, service: object): Undo }
}
