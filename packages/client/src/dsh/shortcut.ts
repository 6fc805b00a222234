import type { App } from '../app.ts'
import type { Features } from './features.ts'

export const SHORTCUT_ID = 'side-assistant.toggle'

/** While one of these is open, DSH's own shortcuts rest. */
const MODAL = '[role=dialog][aria-modal=true], [role=menu]'

/** All but `web:linux`, where DSH admits no letter. */
const PROFILES = ['desktop:macos', 'desktop:windows', 'desktop:linux', 'web:macos', 'web:windows']

/** On many keyboards AltGr arrives as Ctrl+Alt, and types a letter. */
const isShortcut = (event: KeyboardEvent) =>
  event.code === 'KeyS' &&
  event.altKey &&
  !event.shiftKey &&
  (event.metaKey || (event.ctrlKey && !event.getModifierState('AltGraph')))

/** Ctrl/Cmd+Alt+S goes to the latest assistant, and from there back to the main composer. */
export function addShortcut({ offer }: Features, app: App): void {
  let serviceHasKey = false

  function run() {
    const id = app.shell.$session.get()
    if (!id) return
    const session = app.session(id)
    if (document.activeElement?.closest('.sa-dock, .sa-chat')) session.goToMain()
    else session.openLatest()
  }

  function onKeyDown(event: KeyboardEvent) {
    if (serviceHasKey || event.defaultPrevented || !isShortcut(event)) return
    event.preventDefault()
    if (!event.repeat && !document.querySelector(MODAL)) run()
  }

  /** After the service's own listener, so that a command which has the key there keeps it. */
  function listenLast() {
    removeEventListener('keydown', onKeyDown)
    addEventListener('keydown', onKeyDown, { signal: app.signal })
  }

  listenLast()
  offer('shortcut', ['shortcuts'], ([shortcuts], hold, scope) => {
    const register = (profiles: string[]) =>
      shortcuts.register({
        id: SHORTCUT_ID,
        label: () => app.$label.get(),
        aliases: [],
        defaults: Object.fromEntries(profiles.map((name) => [name, { code: 'KeyS', modifiers: ['primary', 'alt'] }])),
        regions: ['page', 'editable'],
        modals: [],
        resolve: () => ({ status: 'handled', run }),
      })
    listenLast()
    try {
      hold(register(PROFILES))
    } catch (error) {
      // With no default, the user can still give it a key.
      const undo = register([])
      scope.effect(() => undo)
      throw error
    }
    serviceHasKey = PROFILES.includes(`${shortcuts.runtime}:${shortcuts.platform}`)
    hold(() => {
      serviceHasKey = false
    })
  })
}
