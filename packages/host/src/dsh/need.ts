import { Refusal } from '@side-assistant/protocol'
import type { Context, Services } from './types.ts'

/** Looked up at each use, so that a missing service turns off one feature, with a message, and not the plugin. */
export function need<Name extends keyof Services>(ctx: Context, name: Name, feature: string): Services[Name] {
  const service = ctx.get(name)
  if (!service) throw new Refusal('unavailable', `${feature} needs DSH’s "${name}" service, which is not running`)
  return service
}
