import { onAbort } from '../on-abort.ts'

type Lead = () => () => void

/**
 * Runs `lead` in one browser tab at a time. What it returns is called when this tab has to let go. Gives a function that
 * takes the lead from a tab that no longer answers.
 */
export function compete(name: string, lead: Lead, signal: AbortSignal): () => void {
  // Web Locks exist only in secure contexts, and DSH is reached over a LAN by plain HTTP.
  return (navigator.locks ? leadByLock : leadByFocus)(name, lead, signal)
}

function leadByLock(name: string, lead: Lead, signal: AbortSignal): () => void {
  let turn: AbortController | undefined
  let seizeByFocus: (() => void) | undefined

  function request(steal: boolean) {
    turn?.abort()
    if (signal.aborted) return
    const own = new AbortController()
    turn = own
    const hold = () =>
      new Promise<void>((release) => {
        if (own.signal.aborted) return release()
        onAbort(own.signal, lead())
        onAbort(own.signal, release)
      })
    navigator.locks.request(name, steal ? { steal } : { signal: own.signal }, hold).catch((error: DOMException) => {
      if (own.signal.aborted) return
      // Another tab has stolen the lock.
      if (error.name === 'AbortError') request(false)
      else seizeByFocus = leadByFocus(name, lead, signal)
    })
  }

  onAbort(signal, () => turn?.abort())
  request(false)
  return () => (seizeByFocus ? seizeByFocus() : request(true))
}

/** A claim is the time at which a tab last had the focus, and the latest wins. */
function leadByFocus(name: string, lead: Lead, signal: AbortSignal): () => void {
  const channel = new BroadcastChannel(name)
  const tieBreak = Math.random()
  let focusedAt = document.hasFocus() ? Date.now() : 0
  let letGo: (() => void) | undefined

  function claim() {
    channel.postMessage(focusedAt + tieBreak)
    letGo ??= lead()
  }
  function stepDown() {
    letGo?.()
    letGo = undefined
  }
  function leave() {
    if (letGo) channel.postMessage('vacant')
    stepDown()
  }
  function onFocus() {
    focusedAt = Date.now()
    claim()
  }

  channel.onmessage = ({ data }: MessageEvent<number | 'vacant'>) => {
    if (data !== 'vacant' && data > focusedAt + tieBreak) stepDown()
    else if (data === 'vacant' || letGo) claim()
  }
  addEventListener('focus', onFocus, { signal })
  addEventListener('pageshow', ({ persisted }) => persisted && onFocus(), { signal })
  addEventListener('pagehide', leave, { signal })
  onAbort(signal, () => {
    leave()
    channel.close()
  })
  claim()
  return onFocus
}
