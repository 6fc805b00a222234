import { onAbort } from '../on-abort.ts'

const NAME = 'side-assistant.v1.leader'

/** Runs `lead` in one browser tab at a time. What it returns is called when this tab has to let go. */
export function compete(lead: () => () => void, signal: AbortSignal): void {
  // Web Locks exist only in secure contexts, and DSH is reached over a LAN by plain HTTP.
  if (navigator.locks) leadByLock(lead, signal)
  else leadByFocus(lead, signal)
}

function leadByLock(lead: () => () => void, signal: AbortSignal): void {
  const hold = () =>
    new Promise<void>((release) => {
      if (signal.aborted) return release()
      onAbort(signal, lead())
      onAbort(signal, release)
    })
  navigator.locks.request(NAME, { signal }, hold).catch(() => signal.aborted || leadByFocus(lead, signal))
}

/** A claim is the time at which a tab last had the focus, and the latest wins. */
function leadByFocus(lead: () => () => void, signal: AbortSignal): void {
  const channel = new BroadcastChannel(NAME)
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
}
