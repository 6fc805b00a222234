import { h } from 'preact'
import { onAbort } from '../on-abort.ts'
import { createApp } from '../state/app.ts'
import { followCurrentSession } from '../state/current-session.ts'
import { HeaderButton } from '../views/dock/header-button.tsx'
import { Overlay } from '../views/dock/overlay.tsx'
import { SettingsSection } from '../views/settings/settings-section.tsx'
import { $styles } from '../views/styles.ts'
import type { Context, SessionProps } from './context.ts'
import { guardDoubleClicks } from './double-click.ts'
import { createShell } from './dsh-shell.ts'
import { createFeatures, PLUGIN } from './features.ts'
import { type Fill, island, useWhileMounted } from './island.ts'
import { guardRepeatedKeys } from './repeated-key.ts'
import { addShortcut } from './shortcut.ts'
import { addSideCommand } from './side-command.ts'
import { addSidebarTabs } from './sidebar.ts'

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
    const features = createFeatures(ctx)
    const shell = createShell(ctx, features, signal)
    const app = createApp(shell, signal)
    showStyles(signal)
    guardDoubleClicks(signal)
    guardRepeatedKeys(signal)
    app.news.follow()
    onAbort(signal, followCurrentSession(app))

    const fill: Fill = (entry, view, className) =>
      ctx.slots.inject(entry.name, () => ctx.slots.register(entry, island(app, view, className)))
    const add = <Props>(...[entry, view]: Parameters<typeof fill<Props>>) =>
      guarded(entry.name, () => fill(entry, view))

    add<SessionProps>({ name: 'conversation.session.header.utilities', id: PLUGIN }, ({ sessionId, inputActions }) => {
      shell.inputActions.set(sessionId, inputActions)
      useWhileMounted(shell.$headerSession, sessionId)
      return h(HeaderButton, { key: sessionId, session: app.session(sessionId) })
    })
    add({ name: 'shell.overlay', id: PLUGIN }, () => h(Overlay, null))
    add({ name: 'settings.section', id: PLUGIN, order: 90, label: () => app.$text.get().name }, () =>
      h(SettingsSection, { title: 'name' }),
    )
    add({ name: 'plugins.bundle.config', key: PLUGIN }, () => h(SettingsSection, { title: 'settingsTitle' }))
    addSidebarTabs(features, shell, app, fill)
    addShortcut(features, app)
    addSideCommand(ctx, features, app)
  })
}

function showStyles(signal: AbortSignal): void {
  const style = document.createElement('style')
  style.dataset.plugin = PLUGIN
  onAbort(
    signal,
    $styles.subscribe((sheets) => style.replaceChildren(...sheets)),
  )
  document.head.append(style)
  onAbort(signal, () => style.remove())
}
