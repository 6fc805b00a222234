/**
 * Runs in the page. Playwright clicks one spot again within milliseconds, which the plugin takes for a double click. It
 * waits for a control that is `aria-disabled`, so the one under the pointer is that for a moment. `page.mouse` does not.
 */
export function paceClicks(): void {
  const PAUSE_MS = 360
  let release = () => {}
  addEventListener(
    'pointerup',
    ({ clientX, clientY, timeStamp }) => {
      release()
      let held: Element | null | undefined
      let frame = 0
      release = () => {
        cancelAnimationFrame(frame)
        held?.removeAttribute('aria-disabled')
        held = undefined
      }
      function hold() {
        release()
        if (performance.now() > timeStamp + PAUSE_MS) return
        const control = document.elementFromPoint(clientX, clientY)?.closest('button, a, input, [role=option]')
        if (control?.matches(':is(.sa, [role=tab]:has(.sa)) :not([aria-disabled])')) held = control
        held?.setAttribute('aria-disabled', 'true')
        frame = requestAnimationFrame(hold)
      }
      frame = requestAnimationFrame(hold)
    },
    true,
  )
}
