import type { Context } from './types.ts'

/** DSH hands out its services behind proxies, and keeps each under this key of its proxy. */
const ORIGINAL = Symbol.for('cordis.original')

/**
 * Wraps a method of a service until `ctx` ends. It is wrapped where it is defined, in the class as a rule, and so also
 * for instances that other bundles keep to themselves. A method that the service lacks is left out.
 */
export function wrapMethod<Service extends object, Name extends keyof Service>(
  ctx: Context,
  service: Service,
  name: Name,
  wrap: (original: Service[Name]) => Service[Name],
): void {
  const owner = ownerOf<Service>(Reflect.get(service, ORIGINAL) ?? service, name)
  const original = owner?.[name]
  if (!owner || typeof original !== 'function') return
  ctx.effect(() => {
    let current = wrap(original) as typeof original
    const wrapper = new Proxy(original, { apply: (_, self, args) => Reflect.apply(current, self, args) })
    owner[name] = wrapper
    return () => {
      // If another plugin has wrapped ours since, ours stays in its chain and only passes calls on.
      current = original
      if (owner[name] === wrapper) owner[name] = original
    }
  })
}

const ownerOf = <Service extends object>(object: object | null, name: keyof Service): Service | null =>
  !object || Object.hasOwn(object, name) ? (object as Service | null) : ownerOf(Object.getPrototypeOf(object), name)
