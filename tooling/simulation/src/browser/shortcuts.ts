import type { Undo } from './rc8.ts'

interface Binding {
  code: string
  modifiers: string[]
}

export interface Command {
  id: string
  label(): string
  aliases: string[]
  defaults: Record<string, Binding>
  regions: string[]
  modals: string[]
  resolve(context: object): { status: string; run(): void }
}

const COMMAND_ID = /^[a-z][a-zA-Z0-9-]*(\.[a-zA-Z][a-zA-Z0-9-]*)+$/
const ON_ANY_WEB = ['primary+Slash', 'primary+shift+Comma', 'primary+shift+Period']

const spell = ({ code, modifiers }: Binding) => [...modifiers.toSorted(), code].join('+')

function isAdmitted(profile: string, binding: Binding): boolean {
  if (profile.startsWith('desktop:') || ON_ANY_WEB.includes(spell(binding))) return true
  return profile !== 'web:linux' && binding.modifiers.includes('primary') && binding.modifiers.length > 1
}

/** The service `shortcuts`, as a browser has it. It listens on the window, after everything in the page. */
export function createShortcuts(platform: string) {
  const commands = new Map<string, Command>()

  function onKeyDown(event: KeyboardEvent) {
    if (event.defaultPrevented || event.isComposing) return
    const held = { primary: event.ctrlKey, alt: event.altKey, shift: event.shiftKey, meta: event.metaKey }
    const pressed = spell({
      code: event.code,
      modifiers: Object.entries(held).flatMap(([name, is]) => (is ? name : [])),
    })
    const target = event.target as Element
    const region = target.closest('input, textarea, select') ? 'editable' : 'page'
    for (const { defaults, regions, resolve } of commands.values()) {
      const binding = defaults[`web:${platform}`]
      if (!binding || spell(binding) !== pressed || !regions.includes(region)) continue
      const resolution = resolve({ region, modal: null, target })
      if (resolution.status !== 'pass') event.preventDefault()
      if (resolution.status === 'handled' && !event.repeat) resolution.run()
    }
  }
  addEventListener('keydown', onKeyDown)

  function register(command: Command): Undo {
    const { id, defaults } = command
    if (!COMMAND_ID.test(id)) throw new Error(`simulation: the desktop app would refuse the shortcut id ${id}`)
    if (commands.has(id)) throw new Error(`Duplicate shortcut command: ${id}`)
    for (const [profile, binding] of Object.entries(defaults)) {
      if (!isAdmitted(profile, binding)) throw new Error(`Unsupported Web shortcut: ${id}`)
      for (const other of commands.values()) {
        const theirs = other.defaults[profile]
        if (theirs && spell(theirs) === spell(binding)) {
          throw new Error(`Conflicting shortcut defaults: ${id} and ${other.id} (${profile})`)
        }
      }
    }
    command.label()
    commands.set(id, command)
    return () => commands.delete(id)
  }

  return { service: { runtime: 'web', platform, register }, commands }
}
