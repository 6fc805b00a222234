import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from './types.ts'

export const inject = ['tools']

/** A DSH plugin that has `tools.guard` or `tools.restrict` do nothing while `folder` holds a file of that name. */
export function apply(ctx: Context, { folder }: { folder: string }): void {
  const runtime = Object.getPrototypeOf(ctx.get('tools'))
  for (const name of ['guard', 'restrict']) {
    const real = runtime[name]
    ctx.effect(() => {
      runtime[name] = function (this: unknown, ...args: unknown[]) {
        return existsSync(join(folder, name)) ? () => {} : real.apply(this, args)
      }
      return () => Object.assign(runtime, { [name]: real })
    })
  }
}
