import type { AgentSpec } from '@side-assistant/assistant'
import { need } from './services.ts'
import type { Context } from './types.ts'

/** Code Mode offers only `run_code`, and `minimal` has no `read`. */
const READ_ONLY_PRESET = 'standard'

/** Code Mode on rc.8 and on 0.2. DSH renames it in its logs, but not in our records. */
const CODE_MODE = ['code', 'ptc']

/** The agent preset to mount, as this DSH calls it; undefined for its default. */
export async function presetFor(ctx: Context, { fullTools }: AgentSpec): Promise<string | undefined> {
  if (!fullTools) return READ_ONLY_PRESET
  const { preset } = fullTools
  if (preset === undefined) return undefined
  const known = new Set((await need(ctx, 'agentPresets', 'Answering').list()).map(({ id }) => id))
  const found = [preset, ...(CODE_MODE.includes(preset) ? CODE_MODE : [])].find((id) => known.has(id))
  // Any other preset may have tools that this one was chosen to be without.
  if (!found) throw new Error(`DSH no longer has the agent preset "${preset}". Turn off Full tools to go on.`)
  return found
}
