import * as v from 'valibot'

const Path = v.array(v.pipe(v.string(), v.notValue('__proto__')))

/** `=` sets a value, `+` appends to a string and `-` removes a key. Appending keeps a streamed answer linear in bytes. */
export const Patch = v.array(
  v.union([
    v.strictTuple([v.literal('+'), Path, v.string()]),
    v.strictTuple([v.literal('='), Path, v.unknown()]),
    v.strictTuple([v.literal('-'), Path]),
  ]),
)
export type Patch = v.InferOutput<typeof Patch>

type Branch = Record<string, unknown>

const isBranch = (value: unknown): value is Branch => typeof value === 'object' && value !== null

/** The changes from one view to the next. Parts that are the same object are not entered. */
export function diff(before: unknown, after: unknown, path: string[] = [], patch: Patch = []): Patch {
  if (before === after) return patch
  if (after === undefined) patch.push(['-', path])
  else if (typeof before === 'string' && typeof after === 'string' && after.slice(0, before.length) === before) {
    patch.push(['+', path, after.slice(before.length)])
  } else if (Array.isArray(before) && Array.isArray(after)) {
    if (after.length < before.length) patch.push(['=', [...path, 'length'], after.length])
    after.forEach((item, index) => {
      if (item !== before[index]) diff(before[index], item, [...path, String(index)], patch)
    })
  } else if (isBranch(before) && isBranch(after) && !Array.isArray(before) && !Array.isArray(after)) {
    for (const key of Object.keys({ ...before, ...after }))
      diff(own(before, key), own(after, key), [...path, key], patch)
  } else patch.push(['=', path, after])
  return patch
}

const own = (branch: Branch, key: string) => (Object.hasOwn(branch, key) ? branch[key] : undefined)

/** A new view in which every part that the patch leaves alone is the same object, so that views can skip it. */
export function applyPatch<View>(view: View, patch: Patch): View {
  return patch.reduce((value: unknown, change) => applyChange(value, change, 0), view) as View
}

function applyChange(value: unknown, change: Patch[number], depth: number): unknown {
  const key = change[1][depth]
  if (key === undefined) return change[0] === '+' ? `${value}${change[2]}` : change[2]
  if (!isBranch(value)) throw new Error(`The patch does not fit the view at ${change[1].join('.')}`)
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Branch
  const next = applyChange(value[key], change, depth + 1)
  if (next === undefined) delete copy[key]
  else copy[key] = next
  return copy
}
