import { h } from 'preact'
import { createApp } from '../app.ts'
import { onAbort } from '../on-abort.ts'
import { HeaderButton } from '../views/dock/header-button.tsx'
import { Overlay } from '../views/dock/overlay.tsx'
import { SettingsPage } from '../views/settings/settings-page.tsx'
import { STYLES } from '../views/styles.ts'
import type { Context, SessionRef, SlotEntry } from './context.ts'
import { createShell } from './dsh-shell.ts'
import { island } from './island.ts'
import { listenForShortcut } from './shortcut.ts'
import { addSideCommand } from './side-command.ts'

const PLUGIN = 'dsh-side-assistant'

/** Only services that every DSH has: a missing one would fail the boot of the whole page. */
export const inject = ['slots', 'sessions', 'locale']

/** A throw would fail that boot too, so a feature that cannot start is only reported. */
function guarded(feature: string, start: () => void): void {
  try {
    start()
  } catch (error) {
    console.error(`${PLUGIN}: ${feature} could not start`, error)
  }
}

export function apply(ctx: Context): void {
  guarded('the panel', () => {
    const life = new AbortController()
    const { signal } = life
    ctx.effect(() => () => life.abort())
    const app = createApp(createShell(ctx, signal), signal)
    addStyles(signal)

    const fill = <Props>(entry: Omit<SlotEntry, 'id'>, view: Parameters<typeof island<Props>>[1]) =>
      guarded(entry.name, () =>
        ctx.slots.inject(entry.name, () => ctx.slots.register({ id: PLUGIN, ...entry }, island(app, view))),
      )
    fill<SessionRef>({ name: 'conversation.session.header.utilities' }, ({ sessionId }) =>
      h(HeaderButton, { key: sessionId, session: app.session(sessionId) }),
    )
    fill({ name: 'shell.overlay' }, () => h(Overlay, null))
    fill({ name: 'settings.section', order: 90, label: () => app.$text.get().name }, () => h(SettingsPage, null))
    guarded('/side', () => addSideCommand(ctx, app))
    listenForShortcut(app)
  })
}

function addStyles(signal: AbortSignal): void {
  const style = document.createElement('style')
  style.dataset.plugin = PLUGIN
  style.textContent = STYLES
  document.head.append(style)
  onAbort(signal, () => style.remove())
}
