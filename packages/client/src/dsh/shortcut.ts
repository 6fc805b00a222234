import type { App } from '../state/app.ts'
import type { Features } from './features.ts'

export const SHORTCUT_ID = 'side-assistant.toggle'

/** While one of these is open, DSH's own shortcuts rest. */
const MODAL = '[role=dialog][aria-modal=true], [role=menu]'

/** All but `web:linux`, where DSH admits no letter. */
const PROFILES = ['desktop:macos', 'desktop:windows', 'desktop:linux', 'web:macos', 'web:windows']

/**
 * The letter on the key, wherever the layout has put it. Under macOS's Option, and on a layout that is not Latin, `key` is
 * another character, and only `keyCode` still tells the letter.
 */
function isLetterS({ key, keyCode, code }: KeyboardEvent): boolean {
  // A letter's code is its capital's. Those of small letters belong to other keys, such as F4.
  const letter = /^[a-z]$/i.exec(key)?.[0] ?? /[A-Z]/.exec(String.fromCharCode(keyCode))?.[0]
  return letter ? letter.toLowerCase() === 's' : code === 'KeyS'
}

/** On many keyboards AltGr arrives as Ctrl+Alt, and on Windows those two keys type as it does: ś, đ or ß. */
const isTyping = (event: KeyboardEvent) =>
  event.getModifierState('AltGraph') || (/^[\xA1-\u024F]$/.test(event.key) && !navigator.platform.startsWith('Mac'))

const isShortcut = (event: KeyboardEvent) =>
  event.altKey && !event.shiftKey && (event.metaKey || (event.ctrlKey && !isTyping(event))) && isLetterS(event)

/** Ctrl/Cmd+Alt+S goes to the latest assistant, and from there back to the main composer. */
export function addShortcut({ offer }: Features, app: App): void {
  /** Whether DSH's service has had its say on this press. It knows only a key's place, which is that of S on QWERTY. */
  let isLeftToService = (_: KeyboardEvent) => false

  function run() {
    const id = app.shell.$session.get()
    if (!id) return
    const session = app.session(id)
    if (document.activeElement?.closest('.sa-dock, .sa-chat')) session.goToMain()
    else session.openLatest()
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented || !isShortcut(event) || isLeftToService(event)) return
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
    const isRebound = () => shortcuts.catalog?.getSnapshot().find(({ id }) => id === SHORTCUT_ID)?.modified === true
    /** The service does not pass the press on. DSH Desktop may have none, and then goes by the place. */
    const isOtherKey = ({ event } = window) =>
      event instanceof KeyboardEvent && event.code === 'KeyS' && !isShortcut(event) && !isRebound()
    const register = (profiles: string[]) =>
      shortcuts.register({
        id: SHORTCUT_ID,
        label: () => app.$label.get(),
        aliases: [],
        defaults: Object.fromEntries(profiles.map((name) => [name, { code: 'KeyS', modifiers: ['primary', 'alt'] }])),
        regions: ['page', 'editable'],
        modals: [],
        resolve: () => (isOtherKey() ? { status: 'pass' } : { status: 'handled', run }),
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
    if (!PROFILES.includes(`${shortcuts.runtime}:${shortcuts.platform}`)) return
    isLeftToService = ({ code, metaKey }) =>
      code === 'KeyS' || metaKey !== (shortcuts.platform === 'macos') || isRebound()
    hold(() => {
      isLeftToService = () => false
    })
  })
}
