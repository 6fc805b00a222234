import type { FunctionComponent } from 'react'

/** The parts of DSH's browser side that we use. */
export interface Context {
  effect(setUp: () => () => void): void
  /** Runs once the services exist, and never if they do not. */
  inject(services: string[], run: (scope: Context) => void): void
  get<Name extends keyof OptionalServices>(service: Name): OptionalServices[Name] | undefined
  slots: {
    inject(slot: string, register: () => () => void): void
    register<Props>(entry: SlotEntry, component: FunctionComponent<Props>): () => void
  }
  locale: Observable<{ active: string }>
  sessions: { list: Observable<{ current?: string }>; scope(session: string): object | undefined }
}

export interface Observable<Snapshot> {
  getSnapshot(): Snapshot
  subscribe(listener: () => void): () => void
}

export interface SlotEntry {
  name: string
  id: string
  order?: number
  label?: () => string
}

interface OptionalServices {
  conversation: {
    input: { for(scope: object): { state: Observable<{ draft: string }>; setDraft(text: string): void } }
  }
  inputTriggers: { registerSource(source: TriggerSource): () => void }
}

export interface SessionRef {
  sessionId: string
}

export interface Claimed {
  claim: { name: string; token: string; hint: string; submit(args: string): Promise<{ kind: 'success' }> }
}

interface TriggerSource {
  trigger: '/'
  name: string
  showGroupTitle: boolean
  candidates(
    session: SessionRef,
    request: { query: string; position: 'leading' | 'inline' },
  ): Promise<{ name: string; description: string }[]>
  onPick(pick: { session: SessionRef }): Claimed
  matchSpace(session: SessionRef, token: string): Claimed | undefined
  matchEnter(session: SessionRef, line: string): Promise<Claimed | undefined>
}
