import { intercepting, isOurControl, isOurs, REPEAT_MS, swallow } from './controls.ts'

/** The keys that act on a control. */
const KEYS = new Set(['Enter', ' ', 'Delete'])

/** Makes a key that is held, or struck twice, act once: by then another control or a composer may have the focus. */
export function guardRepeatedKeys(signal: AbortSignal): void {
  const on = intercepting(signal)
  let first: { key: string; target: EventTarget | null; onOurs: boolean; onControl: boolean } | undefined
  let struckAt = 0
  let swallowed: string | undefined

  function isRepeat({ key, repeat, target, timeStamp }: KeyboardEvent): boolean {
    if (first?.key !== key) return false
    // In one text field, a held key is typing.
    if (repeat) return first.onControl || (target !== first.target && (first.onOurs || isOurs(target)))
    // Opening a menu and taking its first item is a habit of fast hands.
    const openedMenu = first.target instanceof Element && first.target.hasAttribute('aria-haspopup')
    return first.onControl && !openedMenu && timeStamp - struckAt <= REPEAT_MS
  }

  on('keydown', (event) => {
    const { key, target } = event
    if (isRepeat(event)) {
      swallow(event)
      if (!event.repeat) swallowed = key
    } else if (!event.repeat) {
      first = KEYS.has(key) ? { key, target, onOurs: isOurs(target), onControl: isOurControl(target) } : undefined
    }
    struckAt = event.timeStamp
  })
  // Space presses a button as it comes up.
  on('keyup', (event) => {
    if (event.key === swallowed) swallow(event)
    swallowed = undefined
  })
  for (const type of ['pointerdown', 'input'] as const) {
    on(type, () => {
      struckAt = Number.NEGATIVE_INFINITY
    })
  }
}
