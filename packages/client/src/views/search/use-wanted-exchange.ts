import { useStore } from '@nanostores/preact'
import type { RefObject } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'

/** Shows the exchange that a search has led to, once the older turns down to it are in the scroller `ref`. */
export function useWantedExchange(
  chat: Chat,
  ref: RefObject<HTMLElement | null>,
  holdAt: (top: () => number) => void,
): void {
  const { $wanted } = chat.session.roster
  const wanted = useStore($wanted)
  const isLoaded = useStore(chat.$loaded)
  const { from } = useStore(chat.older.$older)
  useEffect(() => {
    if (wanted?.assistant !== chat.id || !isLoaded) return
    if (wanted.position < from) {
      chat.older.loadMore().catch((error) => {
        $wanted.set(undefined)
        chat.report(error)
      })
      return
    }
    $wanted.set(undefined)
    const scroller = ref.current
    const exchange = scroller?.querySelectorAll<HTMLElement>('.sa-exchange')[wanted.position - from]
    // A step or the like may lie over the chat.
    chat.showRun(undefined)
    if (!scroller || !exchange) return
    const topIn = wanted.show(exchange)
    holdAt(() => topIn(scroller))
  }, [wanted, isLoaded, from])
}
