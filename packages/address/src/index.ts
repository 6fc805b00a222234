export interface ChatAddress {
  /** The assistant's id. */
  child: string
  /** The main session's id. */
  parent: string
}

/** The kind of the sidebar tab that shows a chat. */
export const TAB_KIND = 'sideassistant'

/** Matches every chat address, for a tab type's `patterns`. */
export const TAB_GLOB = 'dsh-resource://sideassistant/chat/**'

// Not `URL`: it resolves dot segments, drops white space and lets bad escapes through.
const ADDRESS = /^dsh-resource:\/\/sideassistant\/chat\/([^/\\?#\s]+)\?([^#\s]*)$/
const PREFIX = 'dsh-resource://sideassistant/chat/'

function encodeId(name: keyof ChatAddress, id: string): string {
  if (typeof id !== 'string' || !id || !id.isWellFormed()) {
    throw new TypeError(`${name} must be a non-empty string of whole characters, but is ${JSON.stringify(id)}`)
  }
  return encodeURIComponent(id)
}

/** Throws a `TypeError` for an id that no address can hold: an empty one, or one with half a surrogate pair. */
export function formatAddress({ child, parent }: ChatAddress): string {
  return `${PREFIX}${encodeId('child', child)}?parent=${encodeId('parent', parent)}`
}

/** Gives `undefined` for anything that is not a chat address, and never throws. Other query keys are ignored. */
export function parseAddress(text: string): ChatAddress | undefined {
  const [, child, query] = (typeof text === 'string' && ADDRESS.exec(text)) || []
  if (!child || !query) return undefined
  try {
    // Throws on a bad escape, which URLSearchParams would let through.
    decodeURIComponent(query)
    const [parent, ...repeats] = new URLSearchParams(query).getAll('parent')
    return parent && repeats.length === 0 ? { child: decodeURIComponent(child), parent } : undefined
  } catch {
    return undefined
  }
}
