import { useStore } from '@nanostores/preact'
import { isStricter, UNCONFINED } from '@side-assistant/protocol'
import { call } from '../../link/call.ts'
import type { Chat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import { lookUp } from '../../text/describe.ts'
import { ConfirmItem } from '../parts/confirm-item.tsx'
import { Icon, keepFocus } from '../parts/icon.tsx'
import { Menu, MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'

interface ModeProps {
  chat: Chat
  assistant: Assistant
}

export function FullToolsSwitch({ chat, assistant }: ModeProps) {
  const { text } = useApp()
  const { id: session, roster } = chat.session
  async function toggle() {
    const fullTools = !assistant.fullTools
    if (!assistant.local) return roster.choose(chat.id, { fullTools })
    if (!fullTools) return roster.choose(chat.id, { fullTools, permission: assistant.permission })
    // Before its first question the host holds nothing for it, so the permission shown is fixed here.
    const { permissions, mainPermission } = await call('catalog', { session })
    const [last, main] = [assistant.permission, mainPermission].map((id) => permissions.find((it) => it.id === id))
    const isKept = last && isStricter(last, main ?? { sandbox: 'workspace-write' })
    await roster.choose(chat.id, { fullTools, permission: isKept ? last.id : mainPermission })
  }
  return (
    <button
      type="button"
      class="sa-model sa-switch"
      aria-pressed={assistant.fullTools ?? false}
      disabled={assistant.answering}
      onMouseDown={keepFocus}
      onClick={() => chat.attempt(toggle)}
    >
      {text.fullTools}
    </button>
  )
}

/** What the assistant may do, always in view under the composer. */
export function ModeLine({ chat, assistant }: ModeProps) {
  const { text } = useApp()
  const permissions = useStore(chat.session.$catalog)?.permissions ?? []
  const nameOf = (id = '') => lookUp(text.permissions, id) ?? permissions.find((it) => it.id === id)?.name ?? id
  const choose = (permission: string) => chat.attempt(() => chat.session.roster.choose(chat.id, { permission }))
  const current = nameOf(assistant.permission)
  const face = (
    <>
      {current} <Icon name="chevron" />
    </>
  )
  return (
    <div class="sa-line sa-mode">
      {assistant.temporary && `${text.temporary} · `}
      {assistant.fullTools ? (
        <Menu
          label={text.permission}
          trigger={{
            class: 'sa-line',
            'aria-label': `${text.permission}: ${current}`,
            disabled: assistant.answering,
            children: face,
          }}
        >
          {permissions.map(({ id, sandbox }) =>
            sandbox === UNCONFINED && id !== assistant.permission ? (
              <ConfirmItem key={id} onConfirm={(closeMenu) => choose(id).then(closeMenu)}>
                {nameOf(id)}
              </ConfirmItem>
            ) : (
              <MenuItem key={id} checked={id === assistant.permission} onPick={() => choose(id)}>
                <span class="sa-clip">{nameOf(id)}</span>
              </MenuItem>
            ),
          )}
        </Menu>
      ) : (
        text.readOnly
      )}
    </div>
  )
}
