import { intercepting, isOurControl, isOurs, REPEAT_MS, swallow } from './controls.ts'

/** How far a mouse and a finger slip between two presses. A system can stop counting a double click at three pixels. */
const SLIP_PX = { mouse: 8, touch: 24 }

/**
 * Makes a double click one click. Its second press would land on whatever the first brought under the pointer, so the
 * rule is about presses and not about controls, and a view has nothing to do for it.
 */
export function guardDoubleClicks(signal: AbortSignal): void {
  const on = intercepting(signal)
  let latest: { x: number; y: number; button: number; releasedAt: number; onControl: boolean } | undefined
  /** Whether the latest press came soon after the one before it, on the same spot. */
  let isQuick = false
  let isRepeat = false
  /** Whether the press that it repeats was on a control of ours. */
  let beganOnControl = false

  on('pointerdown', ({ clientX: x, clientY: y, button, pointerType, timeStamp, target }) => {
    isQuick =
      latest?.button === button &&
      timeStamp - latest.releasedAt <= REPEAT_MS &&
      Math.hypot(x - latest.x, y - latest.y) <= SLIP_PX[pointerType === 'touch' ? 'touch' : 'mouse']
    if (!(isRepeat && isQuick)) beganOnControl = latest?.onControl ?? false
    isRepeat = isQuick
    latest = { x, y, button, releasedAt: timeStamp, onControl: isOurControl(target) }
  })
  on('pointerup', ({ timeStamp }) => {
    if (latest) latest.releasedAt = timeStamp
  })
  // Whoever has typed since means the next press, as when they correct a field and save again.
  on('input', (event) => {
    if (event instanceof InputEvent && isOurs(event.target)) latest = undefined
  })
  // The user's system may allow more time. Its count goes on rising under steady clicking, so only the second is taken.
  on('mousedown', ({ detail }) => {
    isRepeat ||= detail === 2
  })

  // Pointer events carry no count, and whoever has heard a press must hear its release.
  for (const type of ['pointerdown', 'pointerup'] as const)
    on(type, (event) => isQuick && beganOnControl && event.stopImmediatePropagation())
  // These move the focus and select a word, which is what a double click that began on text is for.
  for (const type of ['mousedown', 'mouseup', 'dblclick'] as const)
    on(type, (event) => isRepeat && beganOnControl && swallow(event))
  for (const type of ['click', 'auxclick'] as const) {
    on(type, (event) => {
      // A click by a key or by a script has no count.
      if (isRepeat && event.detail > 0 && (beganOnControl || isOurs(event.target))) swallow(event)
    })
  }
}
