import type { FunctionComponent } from 'react'

// The parts of the browser side of DSH 0.1.0-rc.8 that the simulation is built on.

export type React = typeof import('react')
export type Undo = () => void

export interface Observable<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): Undo
}

export interface Plugin {
  inject: string[]
  apply(ctx: Context): void
}

export interface Registration {
  id: string
  factory(require: (name: 'react') => React): Plugin
}

export interface Input {
  state: Observable<{ draft: string; draftRev: number; phase: string }>
  setDraft(text: string): void
}

export interface Conversation {
  input: { for(scope: object): Input }
}

export interface Context {
  get(name: string): object | undefined
  inject(names: string[], callback: (scope: Context) => void): unknown
  plugin(plugin: Plugin): { dispose(): Promise<void> }
  reflect: { provide(name: string, service: object): Undo }
  slots: {
    inject(name: string, register: () => Undo): Undo
    register<Props>(entry: object, component: FunctionComponent<Props>): Undo
  }
  sessions: { list: Observable<{ current?: string }>; scope(session: string): object }
}
