import type { Context, Undo } from './rc8.ts'
import { createTabTypes, fail, type TabType } from './tab-types.ts'

export interface Tab {
  id: string
  kind: string
  contentId: string
  title: string
  pane: number
  /** Rises with each selection. The highest in a pane is the tab that shows there. */
  used: number
}

interface Layout {
  expanded: boolean
  clock: number
  tabs: Tab[]
}

interface Placement {
  kind?: string
  replaceTab?: string
  preferNewPane?: boolean
  revealIfOpened?: boolean
}

export type Sidebar = ReturnType<typeof createSidebar>

export const latestOf = (tabs: Tab[]) => tabs.toSorted((a, b) => b.used - a.used)[0]

const keyOf = (session: string) => `dsh.sidebar-right.v1.${session}`

/** The services `sidebarRight` and `sidebarRightTabs`, and what it takes to draw them. */
export function createSidebar({ sessions: { list } }: Context) {
  const listeners = new Set<() => void>()
  let version = 0
  function changed() {
    version += 1
    for (const listener of listeners) listener()
  }
  const types = createTabTypes(changed)
  const closeHandlers = new Map<string, (session: string, tab: Tab) => void>()
  /** Only of sessions that have been on screen. */
  const layouts = new Map<string, Layout>()
  const mounted = { getSnapshot: () => list.getSnapshot().current, subscribe: (on: () => void) => list.subscribe(on) }
  const onScreen = () => mounted.getSnapshot() ?? fail('no session surface is mounted')
  const tabsIn = (session: string) => layouts.get(session)?.tabs ?? []
  const shown = () => layouts.get(mounted.getSnapshot() ?? '')

  function adopt() {
    const session = mounted.getSnapshot()
    if (session && !layouts.has(session)) {
      layouts.set(session, JSON.parse(localStorage.getItem(keyOf(session)) ?? '{"expanded":false,"clock":0,"tabs":[]}'))
    }
    changed()
  }
  adopt()
  mounted.subscribe(adopt)

  function add(layout: Layout, type: Pick<TabType, 'kind' | 'title'>, contentId: string, pane: number) {
    const used = ++layout.clock
    layout.tabs = [
      ...layout.tabs,
      { id: `tab${used}`, kind: type.kind, contentId, title: type.title(contentId), pane, used },
    ]
  }

  function commit(session: string, change: (layout: Layout) => void) {
    const layout = layouts.get(session)
    if (!layout) return
    change(layout)
    if (layout.expanded && layout.tabs.length === 0)
      add(layout, { kind: 'guide', title: () => 'Start' }, 'sidebar://guide', 0)
    localStorage.setItem(keyOf(session), JSON.stringify(layout))
    changed()
  }

  /** The handler runs first, for a replacement too, and one that throws keeps the tab. */
  function remove(session: string, layout: Layout, tab: Tab) {
    closeHandlers.get(tab.kind)?.(session, tab)
    layout.tabs = layout.tabs.filter((other) => other !== tab)
  }

  const place = (session: string, type: TabType, address: string, options: Placement = {}) =>
    commit(session, (layout) => {
      const { tabs } = layout
      const open = options.revealIfOpened !== false && tabs.find((tab) => tab.contentId === address)
      const replaced = tabs.find(({ id }) => id === options.replaceTab)
      if (open) open.used = ++layout.clock
      else {
        if (replaced) remove(session, layout, replaced)
        add(layout, type, address, options.preferNewPane ? 1 : ((replaced ?? latestOf(tabs))?.pane ?? 0))
      }
      layout.expanded = true
    })

  const openResourceIn = (session: string, address: string, options?: Placement) =>
    place(session, types.claim(address, options?.kind), address, options)

  const closeIn = (session: string, id: string) =>
    commit(session, (layout) => {
      const tab = layout.tabs.find((candidate) => candidate.id === id)
      if (!tab) return
      remove(session, layout, tab)
      if (layout.tabs.length === 0) layout.expanded = false
    })

  const service = {
    mounted,
    tabsIn,
    closeIn,
    openResourceIn,
    openResource: (address: string, options?: Placement) => openResourceIn(onScreen(), address, options),
    openTab: (kind: string, options?: Placement) =>
      place(
        onScreen(),
        types.get(kind) ?? fail(`no tab type is registered as "${kind}"`),
        `sidebar://${kind}`,
        options,
      ),
    close: (id: string) => closeIn(onScreen(), id),
    focus: (id: string) =>
      commit(onScreen(), (layout) => {
        for (const tab of layout.tabs) if (tab.id === id) tab.used = ++layout.clock
      }),
    active: () => latestOf(shown()?.tabs ?? []),
    isExpanded: () => shown()?.expanded ?? false,
    toggleExpanded: () =>
      commit(onScreen(), (layout) => {
        layout.expanded = !layout.expanded
      }),
    registerCloseHandler(kind: string, handler: (session: string, tab: Tab) => void): Undo {
      if (closeHandlers.has(kind)) fail(`close handler already registered for ${kind}`)
      closeHandlers.set(kind, handler)
      return () => closeHandlers.delete(kind)
    },
  }

  return {
    service,
    types,
    closeHandlers,
    getVersion: () => version,
    subscribe(listener: () => void): Undo {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
