import { type Choices, isStricter, Refusal, UNCONFINED } from '@side-assistant/protocol'
import type { Host } from '../host.ts'
import type { Access, Permission } from '../host-values.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'

type Granted = Pick<AssistantRecord, 'access' | 'lastPermission'>

const CONFINED: Permission = { id: 'custom', sandbox: 'workspace-write', approval: 'ask' }

function presetWhere(host: Host, holds: (preset: Permission) => boolean): Permission | undefined {
  const preset = host.permissions().find(holds)
  return preset && { id: preset.id, sandbox: preset.sandbox, approval: preset.approval }
}

/** The main session's, short of full access: the user confirms that for each assistant. */
export async function inheritedAccess(host: Host, session: string): Promise<Access> {
  const access = await host.accessOf(session)
  if (access.permission.sandbox !== UNCONFINED) return access
  return { ...access, permission: presetWhere(host, ({ sandbox }) => sandbox === CONFINED.sandbox) ?? CONFINED }
}

/** What an assistant may do after these choices. `access` stays the same object if they do not change it. */
export async function resolveAccess(
  host: Host,
  record: Granted & Pick<AssistantRecord, 'session'>,
  { fullTools, permission }: Choices,
): Promise<Granted> {
  const preset = permission === undefined ? undefined : presetWhere(host, ({ id }) => id === permission)
  let { access, lastPermission } = record
  if (fullTools === false) return { access: undefined, lastPermission: preset ?? access?.permission ?? lastPermission }
  if (fullTools && !access) {
    access = await inheritedAccess(host, record.session)
    if (lastPermission && isStricter(lastPermission, access.permission))
      access = { ...access, permission: lastPermission }
  }
  if (permission === undefined || permission === access?.permission.id) return { access }
  if (!access)
    throw new Refusal('bad-request', 'permission: only an assistant with full tools has one', 'permission-gone')
  if (!preset) throw new Refusal('bad-request', `permission: there is no preset "${permission}"`, 'permission-gone')
  return { access: { ...access, permission: preset } }
}
