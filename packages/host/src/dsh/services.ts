import { Refusal } from '@side-assistant/protocol'
import type { Context, Services } from './types.ts'

/** Looked up at each use, so that a missing service turns off one feature, with a message, and not the plugin. */
export function need<Name extends keyof Services>(ctx: Context, name: Name, feature: string): Services[Name] {
  const service = ctx.get(name)
  if (!service) throw new Refusal('unavailable', `${feature} needs DSH’s "${name}" service, which is not running`)
  return service
}

/** For what an answer can do without: undefined if the service is missing or throws. The host check says which. */
export function ifWorking<Name extends keyof Services, Result>(
  ctx: Context,
  name: Name,
  use: (service: Services[Name]) => Result,
): Result | undefined {
  try {
    const service = ctx.get(name)
    return service && use(service)
  } catch {
    return undefined
  }
}
