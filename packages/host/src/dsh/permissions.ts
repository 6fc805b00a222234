import type { Access, Host, Permission } from '@side-assistant/assistant'
import { Refusal } from '@side-assistant/protocol'
import * as v from 'valibot'
import { inSlices } from './in-slices.ts'
import { readLog } from './read-log.ts'
import { ifWorking, need } from './services.ts'
import type { Context, Services, Session, SessionEvent } from './types.ts'

/** `never` rejects every request, so nothing can talk its way out of the sandbox. */
export const READ_ONLY: Permission = { id: 'read-only', sandbox: 'read-only', approval: 'never' }

/** Its access comes with a reviewer that we cannot start, so it is neither offered nor copied. */
const REVIEWED = 'auto'

const permissionsOf = (presets: Services['permissionPresets']): ReturnType<Host['permissions']> =>
  presets.names
    .filter((id) => id !== REVIEWED)
    .map((id) => {
      const { sandbox, approval, name = id } = presets.resolve(id)
      return { id, name, sandbox, approval }
    })

export const listPermissions = (ctx: Context) => ifWorking(ctx, 'permissionPresets', permissionsOf) ?? []

const SETTINGS = new Set(['permission/preset', 'sandbox/mode', 'approval/policy', 'agent-preset/selected'])
const EVENTS_BETWEEN_PAUSES = 1000

/** Keeps the latest of each. They are mostly at the start of the log, so all of it has to be walked. */
function* collectSettings(events: readonly SessionEvent[], settings: Map<string, SessionEvent>): Generator<void> {
  for (let index = 0; index < events.length; index++) {
    const event = events[index] as SessionEvent
    if (SETTINGS.has(event.type)) settings.set(event.type, event)
    if (index % EVENTS_BETWEEN_PAUSES === 0) yield
  }
}

/** Read from the log, which works on a session that is not live and is the same in every release. */
export async function accessOf(ctx: Context, session: string): Promise<Access> {
  const log = await readLog(ctx, session)
  if (!log) throw new Refusal('not-found', `There is no session ${session}`)
  const settings = new Map<string, SessionEvent>()
  await inSlices(collectSettings(log.events, settings))
  const latest = (type: string, key: string) => {
    const event = settings.get(type)
    return event && v.parse(v.object({ [key]: v.string() }), event.data)[key]
  }
  const presets = need(ctx, 'permissionPresets', 'Full tools')
  const isReviewed = (latest('permission/preset', 'preset') ?? presets.defaultPreset) === REVIEWED
  const { sandbox, approval } = isReviewed
    ? { sandbox: 'workspace-write', approval: 'ask' }
    : {
        sandbox: latest('sandbox/mode', 'mode') ?? presets.resolve(presets.defaultPreset).sandbox,
        approval: latest('approval/policy', 'policy') ?? presets.resolve(presets.defaultPreset).approval,
      }
  const match = permissionsOf(presets).find((preset) => preset.sandbox === sandbox && preset.approval === approval)
  return {
    preset: latest('agent-preset/selected', 'agentPreset') ?? log.header.agentPreset,
    permission: { id: match?.id ?? 'custom', sandbox, approval },
  }
}

export function applyPermission(session: Session, { sandbox, approval }: Permission): void {
  session.append('sandbox/mode', { mode: sandbox, source: 'delegation' })
  session.append('approval/policy', { policy: approval, source: 'delegation' })
}
