import { cleanup } from '@testing-library/preact'
import { afterAll, afterEach, beforeEach, vi } from 'vitest'

// jsdom lays nothing out. What depends on layout is tested in a real browser.
beforeEach(() => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  )
  HTMLElement.prototype.showPopover = () => {}
  localStorage.clear()
  sessionStorage.clear()
})

afterEach(() => {
  cleanup()
  vi.useRealTimers()
})

// Preact waits for a frame with a timer, which throws if it outlives jsdom. The frame clears it.
afterAll(() => new Promise<void>((resolve) => requestAnimationFrame(() => resolve())))
