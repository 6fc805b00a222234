import { useStore } from '@nanostores/preact'
import type { Exchange } from '@side-assistant/protocol'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { useFollow } from '../parts/use-follow.ts'
import { useApp } from '../root.tsx'

const MARGIN_PIXELS = 8

/** Follows a chat's end, but opens it where the reader left it, or else at the start of an answer that came unseen. */
export function useReadingPlace(chat: Chat, exchanges: Exchange[], from: number) {
  const follow = useFollow<HTMLDivElement>()
  const { ref } = follow
  const visible = useStore(useApp().app.page.$visible)
  const loaded = useStore(chat.$loaded)
  const asked = useStore(chat.$asked)
  const isCovered = useStore(chat.$isCovered)
  const place = chat.session.dock.placeIn(chat.id)
  const now = useRef({ isOpening: true, awaitsUnseen: false, loadingBefore: 0 }).current

  const turns = () => [...(ref.current?.querySelectorAll<HTMLElement>('.sa-exchange') ?? [])]
  /** How far under the top of the scroller. */
  const depthOf = (element: Element) =>
    element.getBoundingClientRect().top - (ref.current?.getBoundingClientRect().top ?? 0)

  function holdTurn(position: number, distance: (turn: HTMLElement) => number) {
    const turn = turns()[position - from]
    if (!turn) return
    // Off screen it has only a guessed height.
    turn.style.contentVisibility = 'visible'
    follow.holdAt(() => (ref.current?.scrollTop ?? 0) + distance(turn))
  }

  /** The question shows too, unless it and the steps would push the answer into the lower half. */
  function distanceToStart(turn: HTMLElement): number {
    const answer = [...turn.querySelectorAll('.sa-answer')].at(-1) ?? turn
    const isNear = depthOf(answer) - depthOf(turn) < (ref.current?.clientHeight ?? 0) / 2
    return isNear ? depthOf(turn) : depthOf(answer) - MARGIN_PIXELS
  }

  function giveUp(error: unknown) {
    place.reading = undefined
    chat.report(error)
  }

  function open() {
    // A search has chosen the place.
    if (chat.session.roster.$wanted.get()?.assistant === chat.id) {
      now.isOpening = false
      return
    }
    const { reading } = place
    if (reading && reading.position < from) {
      if (now.loadingBefore !== from) chat.older.loadMore().catch(giveUp)
      now.loadingBefore = from
      return
    }
    now.isOpening = false
    now.loadingBefore = 0
    if (reading) holdTurn(reading.position, (turn) => depthOf(turn) - reading.depth)
    else now.awaitsUnseen = chat.session.$listed.get().some(({ id, unread }) => id === chat.id && unread)
  }

  useLayoutEffect(() => {
    if (asked === 0) return
    now.awaitsUnseen = false
    follow.toEnd()
  }, [asked])

  useLayoutEffect(() => {
    if (!visible || !loaded) now.isOpening = true
    else if (now.isOpening) open()
    if (now.isOpening) return
    const ended = from + exchanges.findLastIndex(({ state }) => state !== 'answering') + 1
    const unseen = Math.max(place.seen ?? ended - 1, from)
    if (isCovered) {
      now.awaitsUnseen ||= unseen < ended
      return
    }
    // What a hidden browser tab holds is stale, until the host has sent it again.
    if (now.awaitsUnseen && unseen >= ended) return
    if (now.awaitsUnseen && follow.isFollowing()) holdTurn(unseen, distanceToStart)
    now.awaitsUnseen = false
    place.seen = ended
  })

  function onScroll() {
    follow.onScroll()
    if (now.isOpening || !ref.current?.clientHeight) return
    const all = follow.isFollowing() ? [] : turns()
    const index = Math.max(
      all.findLastIndex((turn) => depthOf(turn) <= 0),
      0,
    )
    const turn = all[index]
    place.reading = turn && { position: from + index, depth: depthOf(turn) }
  }

  return { ...follow, onScroll }
}
