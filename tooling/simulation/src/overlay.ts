const reals = new WeakMap<object, object>()

/** DSH knows its objects by identity, so it must get back the real one. */
export const realOf = <Value>(value: Value): Value => (reals.get(value as object) as Value) ?? value

export function standIn<Copy extends object>(copy: Copy, real: object): Copy {
  reals.set(copy, realOf(real))
  return copy
}

/** `real` with some members changed. One set to undefined is gone. */
export function overlay<Real extends object>(real: Real, changes: object): Real {
  const view = new Proxy({} as Real, {
    has: (_, key) => (Object.hasOwn(changes, key) ? Reflect.get(changes, key) !== undefined : key in real),
    get(_, key) {
      if (Object.hasOwn(changes, key)) return Reflect.get(changes, key)
      const member: unknown = Reflect.get(real, key)
      if (typeof member !== 'function') return member
      // A proxy, because a member such as `logger` is both a function and an object.
      return new Proxy(member, { apply: (method, _self, args) => Reflect.apply(method, real, args.map(realOf)) })
    },
  })
  return standIn(view, real)
}

/** Its message holds a path and a key, as a real error's may. */
export function throwingService(name: string): object {
  const fail = () => {
    throw new TypeError(`simulation: ${name} is broken, at /srv/private/file with sk-simulated`)
  }
  return new Proxy(fail, { get: fail })
}
