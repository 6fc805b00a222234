import { atom, map } from 'nanostores'
import * as v from 'valibot'
import { onAbort } from '../on-abort.ts'
import { forgetUnsaved, saveLater } from './unsaved.ts'

const ROOT = 'side-assistant.v1'

/** Storage can be blocked or full, or hold anything. The panel then works on, from memory. */
function tolerate<Result>(access: () => Result): Result | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

const succeeds = (access: () => void) => tolerate(() => access() ?? true) === true

/** Whether losing this key would lose the user's words or files. A new chat's draft is shown only under its `local`. */
function holdsWords(key: string): boolean {
  const [, kind, ...rest] = key.split('/')
  if (kind === 'local') return ['draft', 'attached'].some((name) => storedIds(name).includes(rest.join('/')))
  return kind === 'draft' || kind === 'attached' || kind === 'outbox'
}

/** What follows `name` in each key under it. No value is read. */
export function storedIds(name: string): string[] {
  const prefix = `${ROOT}/${name}/`
  const keys = tolerate(() => Object.keys(localStorage)) ?? []
  return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
}

/**
 * Values by id, each under a localStorage key of its own, so that browser tabs never overwrite each other's. With a
 * `signal`, what other tabs write is followed, and what could not be stored is tried again, until it aborts.
 */
export function stored<Value>(name: string, schema: v.GenericSchema<unknown, Value>, signal?: AbortSignal) {
  const prefix = `${ROOT}/${name}/`
  const $all = map<Record<string, Value>>({})

  function load(key: string | null) {
    if (!key?.startsWith(prefix)) return
    forgetUnsaved(key)
    const value = tolerate(() => v.parse(schema, JSON.parse(localStorage.getItem(key) ?? '')))
    $all.setKey(key.slice(prefix.length), value)
  }

  tolerate(() => Object.keys(localStorage).forEach(load))
  if (signal) {
    addEventListener('storage', ({ key }) => load(key), { signal })
    onAbort(signal, () => Object.keys($all.get()).forEach((id) => void forgetUnsaved(prefix + id)))
  }

  return {
    $all,
    get: (id: string): Value | undefined => $all.get()[id],
    set(id: string, value: Value | undefined) {
      const key = prefix + id
      const save = () => localStorage.setItem(key, JSON.stringify(value))
      const isSaved = value !== undefined && succeeds(save)
      // If the new value does not fit, a reload must not bring the old one back.
      if (!isSaved) tolerate(() => localStorage.removeItem(key))
      const isWanted = !isSaved && value !== undefined && signal?.aborted === false
      if (isWanted) saveLater(key, { save, holdsWords: () => holdsWords(key) })
      else forgetUnsaved(key)
      $all.setKey(id, value)
    },
  }
}

/** One value of this browser tab alone, which outlasts a reload. A tab that has none yet starts with `first`. */
export function storedInTab<Value>(name: string, schema: v.GenericSchema<unknown, Value>, first: Value) {
  const key = `${ROOT}/${name}`
  const $value = atom(tolerate(() => v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ''))) ?? first)
  function set(value: Value) {
    tolerate(() => sessionStorage.setItem(key, JSON.stringify(value)))
    $value.set(value)
  }
  set($value.get())
  return { $value, set }
}
