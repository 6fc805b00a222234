import type { Undo } from './rc8.ts'

export interface TabType {
  id: string
  kind: string
  priority?: 'extension' | 'builtin' | 'fallback'
  patterns?: string[]
  canOpen?(address: string): boolean
  title(address: string): string
  guide?: { id: string; order: number; title(): string; description?(): string }[]
}

export type TabTypes = ReturnType<typeof createTabTypes>

const BANDS = ['extension', 'builtin', 'fallback']
const bandOf = ({ priority = 'extension' }: TabType) => priority

export function fail(message: string): never {
  throw new Error(`sidebarRight: ${message}`)
}

/** The service `sidebarRightTabs`. Of globs it knows only a final `**`. */
export function createTabTypes(onChange: () => void) {
  let types: TabType[] = []
  const get = (kind: string) => types.find((type) => type.kind === kind)
  const matches = (type: TabType, address: string) =>
    type.patterns?.some((glob) => glob.endsWith('/**') && address.startsWith(glob.slice(0, -2)))

  function set(next: TabType[]) {
    types = next.toSorted((a, b) => BANDS.indexOf(bandOf(a)) - BANDS.indexOf(bandOf(b)))
    onChange()
  }

  return {
    get,
    entries: () => types.filter((type) => get(type.kind) === type),
    register(type: TabType): Undo {
      const { id, kind, guide = [] } = type
      if (new Set(guide.map((card) => card.id)).size < guide.length) fail(`duplicate guide entry id in "${id}"`)
      if (types.some((other) => other.id === id)) fail(`tab type id "${id}" is already registered`)
      for (const other of types.filter((other) => other.kind === kind)) {
        const bands = [bandOf(type), bandOf(other)].sort().join()
        if (bands !== 'builtin,extension') fail(`tab kind "${kind}" is already registered (${bandOf(other)})`)
      }
      set([...types, type])
      return () => set(types.filter((other) => other !== type))
    },
    claim(address: string, kind?: string): TabType {
      const unclaimed = () => fail(`no registered tab type claims "${address}"`)
      if (!address.startsWith('dsh-resource://')) unclaimed()
      if (!kind) return types.find((type) => matches(type, address) && type.canOpen?.(address) !== false) ?? unclaimed()
      const type = get(kind) ?? fail(`no tab type is registered as "${kind}"`)
      return type.canOpen?.(address) === false ? fail(`tab type "${kind}" refuses "${address}"`) : type
    },
  }
}
