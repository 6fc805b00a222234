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
  sessions: {
    list: Observable<{ current?: string; byId?: Record<string, { displayTitle?: string; blank?: boolean }> }>
    scope(session: string): object | undefined
    /** Only on 0.1.0-rc.8, which has no `uiWorkspace`. */
    open?(session: string): void
  }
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
    input: { for(scope: object): { state: Observable<Draft>; setDraft(text: string): void; focus?(): void } }
    /** On DSH 0.2's class, but not in its public interface. */
    resolveDraftAttachments?(ids: readonly string[]): { file: File }[]
  }
  commandUi: object
  uiWorkspace: { openSession?(session: string): void }
  inputTriggers: {
    registerSource(source: TriggerSource): () => void
    sessionOf(scope: object): { menu: TriggerMenu }
    /** On DSH's class, but not in its public interface. In the order in which they are asked. */
    live?: { sources: readonly OtherSource[] }
  }
  /** `directoryFor` throws for a session that the page does not hold. */
  modelDirectories: { directoryFor(session: string): { store: Observable<{ current: unknown }> } }
  sidebarRightTabs: { register(type: TabType): () => void; candidates?(address: string): readonly unknown[] }
  shortcuts: {
    runtime: string
    platform: string
    register(command: Shortcut): () => void
    /** `modified` says that the user has changed the keys. */
    catalog?: Observable<readonly { id: string; modified: boolean }[]>
  }
  sidebarRight: {
    mounted: Observable<string | undefined>
    openResource(address: string, options: { kind?: string; params?: { line: number } }): void
    focus(tab: string): void
    active(): TabRecord | undefined
    isExpanded(): boolean
    toggleExpanded(): void
    // These are on DSH's class, but not in its public interface.
    tabDomain: { occurrence(session: string, tab: TabRecord): { navigation: Observable<{ revision: number }> } }
    tabsIn(session: string): readonly TabRecord[]
    closeIn(session: string, tab: string): void
    registerCloseHandler(kind: string, handler: (session: string, tab: TabRecord) => void): () => void
  }
}

export interface Draft {
  /** With each chip spelled out, but on 0.1.0-rc.8 only by its label. */
  draft: string
  draftRev: number
  /** Not on 0.1.0-rc.8. */
  attachmentIds?: readonly string[]
  occurrences: readonly { offset: number; length: number; clipboardText?: string }[]
}

export interface InputActions {
  /** Not on 0.1.0-rc.8. */
  insertText?(text: string, span: { start: number; end: number; draftRev: number }): boolean
}

type Glyph = FunctionComponent<{ size: number }>

interface Shortcut {
  id: string
  label(): string
  aliases: string[]
  defaults: Record<string, { code: string; modifiers: string[] }>
  regions: string[]
  modals: string[]
  resolve(): { status: 'handled'; run(): void } | { status: 'pass' }
}

interface TabType {
  id: string
  kind: string
  patterns: string[]
  title(): string
  guide: { id: string; order: number; commandId: string; icon: Glyph; title(): string; description(): string }[]
}

export interface TabRecord {
  id: string
  kind: string
  /** The address. */
  contentId: string
}

/** What every slot of a session is given. */
export interface SessionProps extends SessionRef {
  inputActions?: InputActions
}

export interface TabProps extends SessionProps {
  useTabInfo(): { tab: TabRecord & { visible: boolean; actions: { close(): void } } }
}

export interface SessionRef {
  sessionId: string
}

export interface Claim {
  name: string
  token: string
  hint: string
  /** That it takes what is attached, as 0.1.0-rc.8 and later releases call it. DSH lets go of that only on success. */
  images: true
  attachments: true
  submit(args: string, scope?: object, attached?: Attached[]): Promise<{ kind: 'success' | 'error'; text?: string }>
}

/** An image in base64. Of any other file, DSH gives only the receipt of its upload. */
export type Attached = { mediaType: string; data: string; name?: string } | { receiptId: string }

export type TriggerMenu = Observable<{ groups: { source: string; status: 'pending' | 'ready' }[] }>

/** A source of DSH's or of another plugin. What its `matchEnter` gives means something only to DSH. */
export interface OtherSource
  extends Pick<TriggerSource, 'name' | 'candidates'>,
    Partial<Pick<TriggerSource, 'matchEnter'>> {
  trigger: string
}

interface TriggerSource {
  trigger: '/'
  name: string
  order: number
  showGroupTitle: boolean
  candidates(
    session: SessionRef,
    request: { query: string; position: 'leading' | 'inline'; signal: AbortSignal },
  ): Promise<{ name: string; description: string; label?: string; icon?: Glyph }[]>
  onPick(pick: { session: SessionRef }): { claim: Claim }
  matchSpace(session: SessionRef, token: string): { claim: Claim } | undefined
  matchEnter(session: SessionRef, line: string, signal: AbortSignal, envelope?: object): Promise<unknown>
  /** For a command in a draft that is restored. */
  matchClaim(session: SessionRef, token: string): Promise<Claim | undefined>
}
