import { PAGE_KEY, type PageSimulation } from '../options.ts'
import { composer, followCaret, simulatedContext } from './context.ts'
import type { Context, Plugin, React, Registration } from './rc8.ts'
import { createShortcuts } from './shortcuts.ts'
import { createSidebar } from './sidebar.ts'
import { drawSidebar } from './sidebar-view.ts'

/** What a test finds at `window.simulation`. */
export type Controls = ReturnType<typeof simulate>

function simulate(ctx: Context, react: React, plugin: Plugin, simulation: PageSimulation) {
  const { later, late, taken = [], platform = 'linux' } = simulation
  const sidebar = createSidebar(ctx)
  const shortcuts = createShortcuts(platform)
  const rival = { presses: 0 }
  followCaret()

  const title = () => 'File'
  sidebar.types.register({
    id: 'files',
    kind: 'file',
    priority: 'builtin',
    patterns: ['dsh-resource://file/**'],
    title,
  })
  if (taken.includes('tabKind')) sidebar.types.register({ id: 'rival', kind: 'sideassistant', title })
  if (taken.includes('shortcut')) {
    shortcuts.service.register({
      id: 'rival.toggle',
      label: title,
      aliases: [],
      defaults: { 'web:windows': { code: 'KeyS', modifiers: ['primary', 'alt'] } },
      regions: ['page', 'editable'],
      modals: [],
      resolve: () => ({ status: 'handled', run: () => rival.presses++ }),
    })
  }

  function arrive() {
    ctx.reflect.provide('sidebarRight', sidebar.service)
    ctx.reflect.provide('sidebarRightTabs', sidebar.types)
    ctx.reflect.provide('shortcuts', shortcuts.service)
    drawSidebar(ctx, react, sidebar)
  }
  const loaded = ctx.plugin({ ...plugin, apply: (own) => plugin.apply(simulatedContext(own, react, simulation)) })
  if (later && !late) arrive()

  return {
    sidebar: sidebar.service,
    composer,
    rival,
    arrive,
    /** Disposes of the side assistant's Cordis scope, as disabling it does. */
    unload: () => loaded.dispose(),
    /** All that is registered with the later services. */
    registered: () => [
      ...sidebar.types.entries().map(({ id }) => `tab ${id}`),
      ...[...sidebar.closeHandlers.keys()].map((kind) => `close ${kind}`),
      ...[...shortcuts.commands.keys()].map((id) => `shortcut ${id}`),
    ],
  }
}

/** Wraps the side assistant's bundle as it registers. DSH replaces `load` while it boots, so that is followed. */
export function install(later: boolean): void {
  const simulation: PageSimulation = { later, ...JSON.parse(localStorage.getItem(PAGE_KEY) ?? '{}') }
  const loader: { load(registration: Registration): void } = Reflect.get(window, '__ModuleLoader__')
  let { load } = loader

  const wrap = ({ id, factory }: Registration): Registration => ({
    id,
    factory(require) {
      const plugin = factory(require)
      const apply = (ctx: Context) =>
        void Reflect.set(window, 'simulation', simulate(ctx, require('react'), plugin, simulation))
      return { inject: plugin.inject, apply }
    },
  })
  Object.defineProperty(loader, 'load', {
    get: () => (entry: Registration) => load(entry.id === 'dsh-side-assistant' ? wrap(entry) : entry),
    set(next) {
      load = next
    },
  })
}
