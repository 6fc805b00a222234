import type { Call } from '@side-assistant/progress'
import * as v from 'valibot'

const ShellArguments = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ command: v.string(), run_in_background: v.optional(v.boolean(), false) }),
)

export function shellCallOf(call: Call): { command: string; inBackground: boolean } | undefined {
  if (call.name !== 'bash' && call.name !== 'pwsh') return undefined
  const parsed = v.safeParse(ShellArguments, call.arguments)
  if (!parsed.success) return undefined
  return { command: parsed.output.command, inBackground: parsed.output.run_in_background }
}
