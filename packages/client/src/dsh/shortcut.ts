import type { App } from '../app.ts'

/** On many keyboards AltGr arrives as Ctrl+Alt, and types a letter. */
const isShortcut = (event: KeyboardEvent) =>
  event.code === 'KeyS' &&
  event.altKey &&
  !event.shiftKey &&
  (event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph')))

/** Ctrl/Cmd+Alt+S goes to the latest assistant, and from there back to the main composer. */
export function listenForShortcut(app: App): void {
  function onKeyDown(event: KeyboardEvent) {
    const id = app.shell.$session.get()
    if (!id || !isShortcut(event)) return
    event.preventDefault()
    if (event.repeat) return
    const session = app.session(id)
    if (!document.activeElement?.closest('.sa-dock, .sa-chat')) return session.openLatest()
    if (app.page.$narrow.get()) session.dock.hide()
    app.shell.focusMainComposer()
  }
  addEventListener('keydown', onKeyDown, { signal: app.signal, capture: true })
}
