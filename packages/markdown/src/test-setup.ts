// jsdom lays nothing out. What depends on layout is tested in a real browser.
globalThis.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
}
