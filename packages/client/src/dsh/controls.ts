const CONTROL =
  'button, a[href], summary, [role=button], [role=tab], [role=option], [role^=menuitem], [type=checkbox], [type=radio], .sa-round'

/** DSH draws the cross of our tab in its sidebar, and closing a temporary chat erases it. */
const CROSS = '[role=tab]:has(.sa) button'

const isIn = (selector: string, target: EventTarget | null) =>
  target instanceof Element && target.closest(selector) !== null

export const isOurs = (target: EventTarget | null): boolean => isIn(`.sa, ${CROSS}`, target)

export const isOurControl = (target: EventTarget | null): boolean => isIn(`.sa :is(${CONTROL}), ${CROSS}`, target)

/** Sooner than this, nobody has read what their last press brought up. */
export const REPEAT_MS = 350

/** Before any listener of the page's, or of a view's, can hear the event. */
export const intercepting =
  (signal: AbortSignal) =>
  <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void): void =>
    addEventListener(type, listener, { signal, capture: true })

export function swallow(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}
