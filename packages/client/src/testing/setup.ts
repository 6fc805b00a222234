import { cleanup } from '@testing-library/preact'
import { afterEach, beforeEach, vi } from 'vitest'

// jsdom lays nothing out. What depends on layout is tested in a real browser.
beforeEach(() => {
  vi.stubGlobal(
    'ResizeObserver',
    class {
      observe() {}
      disconnect() {}
    },
  )
  localStorage.clear()
})

afterEach(() => {
  cleanup()
  vi.useRealTimers()
})
