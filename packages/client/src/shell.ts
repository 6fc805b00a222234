import type { ReadableAtom } from 'nanostores'

/** All that the stores and views know of the page around them. */
export interface Shell {
  $language: ReadableAtom<string>
  /** The main session on screen. */
  $session: ReadableAtom<string | undefined>
  /** What is selected in the main conversation, and where in the window the selection ends. */
  $selection: ReadableAtom<{ text: string; x: number; y: number } | undefined>
  /** Adds to what is typed in the main composer, and never sends it. Throws if that cannot be done. */
  addToMainDraft(session: string, text: string): void
  focusMainComposer(): void
  /** Narrows the page by so many pixels on the right, and returns the undo. */
  reserveWidth(pixels: number): () => void
}
