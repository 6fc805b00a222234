import { formatAddress, parseAddress, TAB_GLOB, TAB_KIND } from '@side-assistant/address'
import { h } from 'preact'
import type { App } from '../state/app.ts'
import { HostedBody, HostedTitle } from '../views/dock/hosted-tab.tsx'
import type { TabProps, TabRecord } from './context.ts'
import { type DshShell, follow } from './dsh-shell.ts'
import { type Features, PLUGIN } from './features.ts'
import { glyph } from './glyph.ts'
import type { Fill } from './island.ts'
import { SHORTCUT_ID } from './shortcut.ts'
import { COVERING, ON_SCREEN } from './sidebar-selectors.ts'

/** What a tab opened from our start card has for an address. */
const START_PAGE = `sidebar://${TAB_KIND}`

const isFloating = ({ id }: TabRecord) =>
  document.querySelector(`${ON_SCREEN} [data-dockkit-float] [data-sidebar-right-tab="${id}"]`)

/** An address that names another main session is not ours to show, or to erase, in this one. */
function assistantOf(session: string, { contentId }: TabRecord): string | undefined {
  const address = parseAddress(contentId)
  return address?.parent === session ? address.child : undefined
}

/** Makes assistants tabs of DSH's right sidebar. If any call throws, all of it is undone and the dock takes over. */
export function addSidebarTabs({ offer }: Features, shell: DshShell, app: App, fill: Fill): void {
  offer('tabs', ['sidebarRight', 'sidebarRightTabs'], ([sidebar, types], hold, scope, attempt) => {
    scope.effect(() => () => shell.$sidebarSession.set(undefined))
    scope.effect(() => follow(sidebar.mounted, shell.$sidebarSession))

    // DSH saves this title in the browser, so it must not be a chat's.
    const title = () => app.$label.get()
    const description = () => app.$text.get().command
    const icon = glyph('var(--dsw-alias-state-business-primary)')
    const guide = [{ id: TAB_KIND, order: 90, commandId: SHORTCUT_ID, icon, title, description }]
    hold(types.register({ id: PLUGIN, kind: TAB_KIND, patterns: [TAB_GLOB], title, guide }))

    const tabsOf = (session: string, assistant: string) =>
      sidebar.tabsIn(session).filter((tab) => assistantOf(session, tab) === assistant)

    /** DSH calls this before it closes a tab and before it replaces one. Only what follows tells which it was. */
    function onClose(session: string, tab: TabRecord) {
      const assistant = assistantOf(session, tab)
      if (!assistant) return
      // What replaces a tab may have had one already, so it is told by how often it was opened.
      const openings = (other: TabRecord) =>
        sidebar.tabDomain.occurrence(session, other).navigation.getSnapshot().revision
      const before = new Map(sidebar.tabsIn(session).map((other) => [other.id, openings(other)]))
      const isReplacement = (other: TabRecord) => openings(other) > (before.get(other.id) ?? 0)
      queueMicrotask(() =>
        attempt(() => {
          if (tabsOf(session, assistant).length === 0 && !sidebar.tabsIn(session).some(isReplacement))
            app.session(session).closeTab(assistant)
        }),
      )
    }
    hold(sidebar.registerCloseHandler(TAB_KIND, (session, tab) => attempt(() => onClose(session, tab))))

    for (const [slot, view, className] of [
      ['', HostedBody],
      ['.title', HostedTitle, 'sa-in-title'],
    ] as const) {
      hold(
        fill<TabProps>(
          { name: `sidebar.right.pane.tab${slot}`, key: PLUGIN },
          (props) => {
            const { sessionId } = props
            const { tab } = props.useTabInfo()
            shell.inputActions.set(sessionId, props.inputActions)
            return h(view, {
              session: app.session(sessionId),
              id: assistantOf(sessionId, tab),
              isStart: tab.contentId === START_PAGE,
              visible: tab.visible,
              close: () => tab.actions.close(),
            })
          },
          className,
        ),
      )
    }

    hold(() => shell.$sidebar.set(undefined))
    shell.$sidebar.set({
      open: (parent, child) =>
        attempt(() => {
          if (parent !== shell.$sidebarSession.get()) return
          // Opening it again would expand the sidebar as well.
          const floating = tabsOf(parent, child).find(isFloating)
          if (floating) sidebar.focus(floating.id)
          else sidebar.openResource(formatAddress({ child, parent }), { kind: TAB_KIND })
        }),
      close: (session, assistant) =>
        attempt(() => {
          for (const { id } of tabsOf(session, assistant)) sidebar.closeIn(session, id)
        }),
      uncover: () => attempt(() => document.querySelector(COVERING) && sidebar.toggleExpanded()),
    })

    const restored = new Set<string>()
    /** DSH keeps one layout for all browser tabs, so after a reload it shows the chat that any of them used last. */
    function showOwnChat(id: string | undefined) {
      if (!id || restored.has(id)) return
      restored.add(id)
      const { dock, $listed, whenKnown } = app.session(id)
      const tab = sidebar.isExpanded() ? sidebar.active() : undefined
      const shown = tab && assistantOf(id, tab)
      if (!shown || shown === dock.leftOn) return
      whenKnown(() => {
        const own = $listed.get().find((assistant) => assistant.id === dock.leftOn)
        if (own) dock.show(own.id)
      })
    }
    hold(shell.$sidebarSession.subscribe((id) => queueMicrotask(() => attempt(() => showOwnChat(id)))))
  })
}
