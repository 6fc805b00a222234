import type { ReactNode } from 'react'
import type { Context, React } from './rc8.ts'
import { latestOf, type Sidebar, type Tab } from './sidebar.ts'

const BODY = 'sidebar.right.pane.tab'
const TITLE = `${BODY}.title`
const PANE_PIXELS = 400

const STYLES = `
[data-simulated-sidebar] { position: fixed; inset: 0 0 0 auto; display: flex; max-width: 100%; pointer-events: auto;
  background: var(--dsw-alias-bg-base); color: var(--dsw-alias-label-primary); font: 13px/20px var(--dsw-font-family) }
[data-simulated-sidebar][hidden] { display: none }
.sim-pane { display: flex; flex: 1; flex-direction: column; min-width: 0; border-left: 1px solid var(--dsw-alias-border-l2) }
.sim-bar, .sim-tab { display: flex; align-items: center; min-width: 0 }
.sim-bar { gap: 4px; padding: 8px; border-bottom: 1px solid var(--dsw-alias-border-l2) }
.sim-bar > :last-child { margin-left: auto }
.sim-bar button { padding: 4px 6px; border: 0; background: none; color: inherit; font: inherit; overflow: hidden }
.sim-bar [aria-label] { flex: none }
.sim-tab:has([aria-selected=true]) { border-radius: 6px; background: var(--dsw-alias-interactive-bg-hover) }
.sim-body { flex: 1; min-height: 0 }`

interface Props {
  renderSlot(name: string, props: object, options: { entryKey?: string; fallback: ReactNode }): ReactNode
}

/** Draws a plain sidebar, and declares the two slots of a tab. While it is collapsed, bodies stay mounted but not visible. */
export function drawSidebar(ctx: Context, react: React, { service, types, subscribe, getVersion }: Sidebar): void {
  const h = react.createElement
  const control = (label: string, sign: string, onClick: () => void) =>
    h('button', { type: 'button', 'aria-label': label, onClick }, sign)

  const guide = (tab: Tab) =>
    types.entries().flatMap(({ kind, guide: cards = [] }) =>
      cards.map((card) => {
        const onClick = () => service.openTab(kind, { replaceTab: tab.id })
        return h('button', { key: kind + card.id, type: 'button', onClick }, `${card.title()}: ${card.description?.()}`)
      }),
    )

  function View({ renderSlot }: Props) {
    react.useSyncExternalStore(subscribe, getVersion)
    const session = service.mounted.getSnapshot() ?? ''
    const tabs = service.tabsIn(session)
    const expanded = service.isExpanded()
    const panes = Map.groupBy(tabs, ({ pane }) => pane)
    const width = expanded ? panes.size * PANE_PIXELS : 0
    react.useLayoutEffect(() => {
      document.getElementById('root')?.style.setProperty('margin-right', `${innerWidth < 768 ? 0 : width}px`)
    }, [width])

    function fill(slot: string, tab: Tab, selected: boolean, fallback: ReactNode) {
      function useTabInfo() {
        react.useSyncExternalStore(subscribe, getVersion)
        const actions = { close: () => service.closeIn(session, tab.id) }
        return { tab: { ...tab, visible: expanded && selected, actions } }
      }
      return renderSlot(slot, { useTabInfo }, { entryKey: types.get(tab.kind)?.id, fallback })
    }

    function drawPane([pane, own]: [number, Tab[]]) {
      const active = latestOf(own) as Tab
      const chips = own.map((tab) =>
        h(
          'span',
          { key: tab.id, className: 'sim-tab' },
          h(
            'button',
            { type: 'button', role: 'tab', 'aria-selected': tab === active, onClick: () => service.focus(tab.id) },
            fill(TITLE, tab, tab === active, tab.title),
          ),
          control('Close tab', '×', () => service.close(tab.id)),
        ),
      )
      const body = active.kind === 'guide' ? guide(active) : fill(BODY, active, true, 'No such tab type')
      return h(
        'div',
        { key: session + pane, className: 'sim-pane' },
        h('div', { className: 'sim-bar' }, chips, control('Collapse', '»', service.toggleExpanded)),
        h('div', { key: active.id, className: 'sim-body' }, body),
      )
    }

    const props = { 'data-simulated-sidebar': '', hidden: !expanded, style: { width } }
    return h('div', props, h('style', null, STYLES), [...panes].map(drawPane))
  }

  const seat = { kind: 'keyed', scope: 'session' }
  const entry = { name: 'shell.overlay', id: 'simulated-sidebar', children: { [BODY]: seat, [TITLE]: seat } }
  ctx.slots.inject(entry.name, () => ctx.slots.register(entry, View))
}
