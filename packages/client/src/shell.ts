import type { Finding } from '@side-assistant/protocol'
import type { ReadableAtom } from 'nanostores'

/** What the host check says of a feature, on either side. `taken` means that another plugin came first. */
export interface ShellFinding extends Pick<Finding, 'service' | 'detail'> {
  feature: Finding['feature'] | 'tabs' | 'draft' | 'shortcut' | 'command' | 'locks'
  state: Finding['state'] | 'taken'
}

/** The host's own right sidebar. None of these throws. */
export interface Sidebar {
  /** Does nothing unless `session` is on screen. */
  open(session: string, assistant: string): void
  close(session: string, assistant: string): void
  /** Collapses it if it lies over the conversation. */
  uncover(): void
}

/** All that the stores and views know of the page around them. */
export interface Shell {
  $language: ReadableAtom<string>
  /** The main session on screen. */
  $session: ReadableAtom<string | undefined>
  /** It has had no prompt yet. */
  $isBlank: ReadableAtom<boolean>
  /** A main session's name in the page's own list. */
  titleOf(session: string): string | undefined
  /** Where in the window a selection that can be quoted ends. It is in `session` if the page says, or in `assistant`'s chat. */
  $selection: ReadableAtom<{ session?: string; assistant?: string; x: number; y: number } | undefined>
  /** While this is set, assistants are tabs of the host's sidebar and there is no dock. */
  $sidebar: ReadableAtom<Sidebar | undefined>
  mainComposer: {
    /** Adds a paragraph at the end of what is typed, and never sends it. False if that cannot be done. */
    add(session: string, text: string): boolean
    /** Whether an approval or a question of the main agent has its place. */
    isReplaced(): boolean
    /** Whether it has the focus while a sidebar covers it. */
    hasHiddenFocus(): boolean
    /** With the caret where it was. Never focuses what has replaced it, where Enter would give an answer. */
    focus(session: string): void
  }
  /** The host's own. A path is relative to the session's workspace. */
  fileViewer: {
    isThere(session: string): boolean
    open(session: string, path: string, line?: number): void
  }
  /** Calls `listener` when the page shows another model for `session`, and returns the undo. */
  onModelChange(session: string, listener: () => void): () => void
  /** Puts a main session on screen, even one that was only just made. False if that cannot be done. */
  openSession(session: string): Promise<boolean>
  check(): ShellFinding[]
  /** Narrows the page by so many pixels on the right, and returns the undo. */
  reserveWidth(pixels: number): () => void
}
