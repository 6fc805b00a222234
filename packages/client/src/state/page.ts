import { atom, computed } from 'nanostores'

/** Below this width there is no room for two chats side by side. */
const NARROW_PIXELS = 768

export function createPage(signal: AbortSignal) {
  const isVisible = () => document.visibilityState === 'visible'
  const $visible = atom(isVisible())
  const $width = atom(innerWidth)
  document.addEventListener('visibilitychange', () => $visible.set(isVisible()), { signal })
  addEventListener('resize', () => $width.set(innerWidth), { signal })
  return { $visible, $width, $narrow: computed($width, (width) => width < NARROW_PIXELS) }
}
