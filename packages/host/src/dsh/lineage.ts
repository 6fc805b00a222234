import type { SessionHeader } from './types.ts'

const PREFIX = 'side-assistant-'

/**
 * Hides a session from DSH's lists. The parent is made up: with the real one the main header counts a subagent, and
 * with none DSH spends a model call on a title. It also lets a lost index be rebuilt from the logs.
 */
export const lineageFor = (mainSession: string) => ({ origin: 'subagent', parentSession: `${PREFIX}${mainSession}` })

/** The main session of one of our logs; undefined for every other log. */
export const mainSessionOf = ({ origin, parentSession }: SessionHeader): string | undefined =>
  origin === 'subagent' && parentSession?.startsWith(PREFIX) ? parentSession.slice(PREFIX.length) : undefined

/** By the parent alone, since the headers in DSH's search index have no `origin`. */
export const isSideChat = (header: SessionHeader | undefined): boolean =>
  header?.parentSession?.startsWith(PREFIX) ?? false
