import { map } from 'nanostores'
import * as v from 'valibot'

const ROOT = 'side-assistant.v1'

/** Storage can be blocked or full, or hold anything. The panel then works on, from memory. */
function tolerate<Result>(access: () => Result): Result | undefined {
  try {
    return access()
  } catch {
    return undefined
  }
}

/** What follows `name` in each key under it. No value is read. */
export function storedIds(name: string): string[] {
  const prefix = `${ROOT}/${name}/`
  const keys = tolerate(() => Object.keys(localStorage)) ?? []
  return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
}

/**
 * Values by id, each under a localStorage key of its own, so that browser tabs never overwrite each other's. With a
 * `signal`, what other tabs write is followed until it aborts.
 */
export function stored<Value>(name: string, schema: v.GenericSchema<unknown, Value>, signal?: AbortSignal) {
  const prefix = `${ROOT}/${name}/`
  const $all = map<Record<string, Value>>({})

  function load(key: string | null) {
    if (!key?.startsWith(prefix)) return
    const value = tolerate(() => v.parse(schema, JSON.parse(localStorage.getItem(key) ?? '')))
    $all.setKey(key.slice(prefix.length), value)
  }

  tolerate(() => Object.keys(localStorage).forEach(load))
  if (signal) addEventListener('storage', ({ key }) => load(key), { signal })

  return {
    $all,
    get: (id: string): Value | undefined => $all.get()[id],
    set(id: string, value: Value | undefined) {
      // If the new value does not fit, a reload must not bring the old one back.
      const forget = () => localStorage.removeItem(prefix + id)
      const save = () => {
        localStorage.setItem(prefix + id, JSON.stringify(value))
        return true
      }
      if (value === undefined || !tolerate(save)) tolerate(forget)
      $all.setKey(id, value)
    },
  }
}
