import { expect, onTestFinished, test, vi } from 'vitest'
import { guardDoubleClicks } from './double-click.ts'

test.each([
  ['nothing', undefined, 1],
  ['a box being ticked', new Event('input', { bubbles: true }), 1],
  ['typing', new InputEvent('input', { bubbles: true }), 2],
])('two quick presses with %s between them', (_, between, clicks) => {
  const life = new AbortController()
  onTestFinished(() => life.abort())
  guardDoubleClicks(life.signal)
  document.body.innerHTML = '<div class="sa"><input><button></button></div>'
  const onClick = vi.fn()
  const button = document.querySelector('button')
  button?.addEventListener('click', onClick)
  vi.spyOn(Event.prototype, 'timeStamp', 'get').mockReturnValue(0)
  onTestFinished(() => void vi.restoreAllMocks())
  function press() {
    for (const type of ['pointerdown', 'pointerup', 'click']) {
      button?.dispatchEvent(new PointerEvent(type, { bubbles: true, detail: 1 }))
    }
  }
  press()
  if (between) document.querySelector('input')?.dispatchEvent(between)
  press()
  expect(onClick).toHaveBeenCalledTimes(clicks)
})
