import type { FunctionComponent } from 'react'

/** The parts of DSH's browser side that we use. */
export interface Context {
  effect(setUp: () => () => void): void
  /** Runs once the services exist, and never if they do not. */
  inject(services: string[], run: (scope: Context) => void): void
  get<Name extends keyof OptionalServices>(service: Name): OptionalServices[Name] | undefined
  slots: {
    inject(slot: string, register: () => () => void): () => void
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
  /** In a list slot. */
  id?: string
  /** In a keyed slot. */
  key?: string
  order?: number
  label?: () => string
}

export interface OptionalServices {
  conversation: {
    input: { for(scope: object): { state: Observable<{ draft: string }>; setDraft(text: string): void } }
  }
  inputTriggers: { registerSource(source: TriggerSource): () => void }
  shortcuts: { runtime: string; platform: string; register(command: Shortcut): () => void }
  sidebarRightTabs: { register(type: TabType): () => void }
  sidebarRight: {
    mounted: Observable<string | undefined>
    openResource(address: string, options: { kind: string }): void
    isExpanded(): boolean
    toggleExpanded(): void
    // These three are on DSH's class, but not in its public interface.
    tabsIn(session: string): readonly TabRecord[]
    closeIn(session: string, tab: string): void
    registerCloseHandler(kind: string, handler: (session: string, tab: TabRecord) => void): () => void
  }
}

interface Shortcut {
  id: string
  label(): string
  aliases: string[]
  defaults: Record<string, { code: string; modifiers: string[] }>
  regions: string[]
  modals: string[]
  resolve(): { status: 'handled'; run(): void }
}

interface TabType {
  id: string
  kind: string
  patterns: string[]
  title(): string
  guide: { id: string; order: number; title(): string; description(): string }[]
}

export interface TabRecord {
  id: string
  kind: string
  /** The address. */
  contentId: string
}

/** What every slot of a session is given. Only later hosts can insert. */
export interface SessionProps extends SessionRef {
  inputActions?: { captureInsertion?(): unknown; insertText?(text: string, span: unknown): boolean }
}

export interface TabProps extends SessionProps {
  useTabInfo(): { tab: TabRecord & { visible: boolean; actions: { close(): void } } }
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
