import { useStore } from '@nanostores/preact'
import type { RefObject } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'

/** Shows the exchange that a search has led to, once the older turns down to it are in `scroller`. */
export function useWantedExchange(chat: Chat, scroller: RefObject<HTMLElement | null>): void {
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
    const exchange = scroller.current?.querySelectorAll<HTMLElement>('.sa-exchange')[wanted.position - from]
    // A step or the like may lie over the chat.
    chat.showRun(undefined)
    if (exchange) wanted.show(exchange)
  }, [wanted, isLoaded, from])
}
