import { atom, type ReadableAtom } from 'nanostores'

const FIRST_RETRY_MS = 1000
/** An attempt may write megabytes. */
const SLOWEST_RETRY_MS = 8000

interface Unsaved {
  /** Throws or rejects while the browser refuses it. */
  save(): unknown
  holdsWords(): boolean
}

const unsaved = new Map<string, Unsaved>()
const $words = atom(false)
let timer: ReturnType<typeof setTimeout> | undefined
let retryMs = FIRST_RETRY_MS

/** A draft, an attachment or an unsent question is only in this page's memory. */
export const $hasUnsavedWords: ReadableAtom<boolean> = $words

/** Goes on trying to store what the browser has refused. */
export function saveLater(key: string, value: Unsaved): void {
  unsaved.set(key, value)
  update()
}

/** For a key that has been stored or removed. */
export function forgetUnsaved(key: string): void {
  unsaved.delete(key)
  update()
}

function update(): void {
  $words.set([...unsaved.values()].some(({ holdsWords }) => holdsWords()))
  if (unsaved.size > 0) timer ??= setTimeout(saveAll, retryMs)
  else {
    clearTimeout(timer)
    timer = undefined
    retryMs = FIRST_RETRY_MS
  }
}

async function saveAll(): Promise<void> {
  for (const [key, value] of unsaved) {
    try {
      await value.save()
      if (unsaved.get(key) === value) unsaved.delete(key)
    } catch {
      // It stays for the next attempt.
    }
  }
  timer = undefined
  retryMs = Math.min(2 * retryMs, SLOWEST_RETRY_MS)
  update()
}
