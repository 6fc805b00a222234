import type { ChatView, Exchange } from '@side-assistant/protocol'
import { atom, computed, type ReadableAtom } from 'nanostores'
import { call } from '../link/call.ts'

const PAGE = 30

/** The exchanges before those that the host pushes, fetched on demand. */
export function createOlderExchanges(assistant: string, $view: ReadableAtom<ChatView | undefined>) {
  const $fetched = atom({ from: 0, exchanges: [] as Exchange[] })
  const $first = computed($view, (view) => view?.first ?? 0)

  /** A new snapshot can start after the end of what was fetched, and a chat with a gap would mislead. */
  const $older = computed([$fetched, $first], ({ from, exchanges }, first) =>
    from <= first && from + exchanges.length >= first
      ? { from, exchanges: exchanges.slice(0, first - from) }
      : { from: first, exchanges: [] },
  )

  return {
    $older,
    async loadMore() {
      const shown = $older.get()
      const from = Math.max(shown.from - PAGE, 0)
      const page = await call('exchanges', { assistant, from, to: shown.from })
      if ($older.get().from === shown.from) $fetched.set({ from, exchanges: [...page, ...shown.exchanges] })
    },
    /** The host pushes no changes to these, so one that is being retried has to be fetched again. */
    async refresh(id: string) {
      const shown = $older.get()
      const index = shown.exchanges.findIndex((exchange) => exchange.id === id)
      if (index < 0) return
      const [fresh] = await call('exchanges', { assistant, from: shown.from + index, to: shown.from + index + 1 })
      const { from, exchanges } = $fetched.get()
      $fetched.set({ from, exchanges: exchanges.map((exchange) => (exchange.id === fresh?.id ? fresh : exchange)) })
    },
  }
}
