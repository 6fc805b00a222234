import { formatAddress, parseAddress, TAB_GLOB, TAB_KIND } from '@side-assistant/address'
import { h } from 'preact'
import type { App } from '../app.ts'
import { HostedBody, HostedTitle } from '../views/dock/hosted-tab.tsx'
import type { TabProps, TabRecord } from './context.ts'
import { type DshShell, follow } from './dsh-shell.ts'
import { type Features, PLUGIN } from './features.ts'
import type { Fill } from './island.ts'

/** What a tab opened from our start card has for an address. */
const START_PAGE = `sidebar://${TAB_KIND}`

/** An address that names another main session is not ours to show, or to erase, in this one. */
function assistantOf(session: string, { contentId }: TabRecord): string | undefined {
  const address = parseAddress(contentId)
  return address?.parent === session ? address.child : undefined
}

/** Makes assistants tabs of DSH's right sidebar. If any call throws, all of it is undone and the dock takes over. */
export function addSidebarTabs({ offer }: Features, shell: DshShell, app: App, fill: Fill): void {
  offer('tabs', ['sidebarRight', 'sidebarRightTabs'], ([sidebar, types], hold, scope, attempt) => {
    scope.effect(() => () => shell.$mounted.set(undefined))
    scope.effect(() => follow(sidebar.mounted, shell.$mounted))

    // DSH saves this title in the browser, so it must not be a chat's.
    const title = () => app.$label.get()
    const guide = [{ id: TAB_KIND, order: 90, title, description: () => app.$text.get().command }]
    hold(types.register({ id: PLUGIN, kind: TAB_KIND, patterns: [TAB_GLOB], title, guide }))

    const tabsOf = (session: string, assistant: string) =>
      sidebar.tabsIn(session).filter((tab) => assistantOf(session, tab) === assistant)

    /** DSH calls this before it closes a tab and before it replaces one. Only what follows tells which it was. */
    function onClose(session: string, tab: TabRecord) {
      const assistant = assistantOf(session, tab)
      if (!assistant) return
      const before = sidebar.tabsIn(session).map(({ id }) => id)
      const isReplacement = ({ id }: TabRecord) => !before.includes(id)
      queueMicrotask(() =>
        attempt(() => {
          if (tabsOf(session, assistant).length === 0 && !sidebar.tabsIn(session).some(isReplacement))
            app.session(session).closeTab(assistant)
        }),
      )
    }
    hold(sidebar.registerCloseHandler(TAB_KIND, (session, tab) => attempt(() => onClose(session, tab))))

    for (const [slot, view] of [
      ['', HostedBody],
      ['.title', HostedTitle],
    ] as const) {
      hold(
        fill<TabProps>({ name: `sidebar.right.pane.tab${slot}`, key: PLUGIN }, (props) => {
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
        }),
      )
    }

    hold(() => shell.$sidebar.set(undefined))
    shell.$sidebar.set({
      open: (parent, child) =>
        attempt(() => {
          if (parent === shell.$mounted.get())
            sidebar.openResource(formatAddress({ child, parent }), { kind: TAB_KIND })
        }),
      close: (session, assistant) =>
        attempt(() => {
          for (const { id } of tabsOf(session, assistant)) sidebar.closeIn(session, id)
        }),
      collapse: () => attempt(() => sidebar.isExpanded() && sidebar.toggleExpanded()),
    })
  })
}
