import * as v from 'valibot'
import { stored } from './stored.ts'

/** Twice what the host tells of one session at a time. */
const MOST_KEYS = 40

/** The keys of the latest events of each session, for all tabs. */
export function storedEventKeys(name: string, signal: AbortSignal) {
  const lists = stored(name, v.array(v.string()), signal)
  const has = (session: string, key: string) => lists.get(session)?.includes(key) ?? false
  return {
    $all: lists.$all,
    has,
    add(session: string, keys: string[]) {
      const added = keys.filter((key) => !has(session, key))
      if (added.length > 0) lists.set(session, [...(lists.get(session) ?? []), ...added].slice(-MOST_KEYS))
    },
  }
}
