import { PAGE_KEY, type PageSimulation } from '../page-options.ts'
import { ARRIVAL, simulatedContext } from './context.ts'
import type { Context, Plugin, Registration } from './dsh.ts'
import { addRivals } from './rivals.ts'

/** What a test finds at `window.simulation`. */
export type Controls = ReturnType<typeof simulate>

function simulate(ctx: Context, plugin: Plugin, simulation: PageSimulation) {
  const rivalRuns = addRivals(ctx, simulation.taken)
  const loaded = ctx.plugin({ ...plugin, apply: (own) => plugin.apply(simulatedContext(own, simulation)) })
  return {
    /** DSH's own service, to do with it what another plugin might. */
    get sidebar() {
      return ctx.get('sidebarRight')
    },
    rivalRuns,
    arrive: () => void ctx.reflect.provide(ARRIVAL, {}),
    /** Disposes of the side assistant's Cordis scope, as disabling it does. */
    unload: () => loaded.dispose(),
    /** All that is registered with the sidebar and the shortcut service. */
    registered: () => [
      ...ctx
        .get('sidebarRightTabs')
        .entries()
        .map(({ id }) => `tab ${id}`),
      ...[...ctx.get('sidebarRight').closeHandlers.keys()].map((kind) => `close ${kind}`),
      ...ctx
        .get('shortcuts')
        .catalog.getSnapshot()
        .map(({ id }) => `shortcut ${id}`),
    ],
  }
}

/** Wraps the side assistant's bundle as it registers. DSH replaces `load` while it boots, so that is followed. */
export function install(): void {
  const simulation: PageSimulation = JSON.parse(localStorage.getItem(PAGE_KEY) ?? '{}')
  const loader: { load(registration: Registration): void } = Reflect.get(window, '__ModuleLoader__')
  let { load } = loader

  const wrap = ({ id, factory }: Registration): Registration => ({
    id,
    factory(require) {
      const plugin = factory(require)
      const apply = (ctx: Context) => void Reflect.set(window, 'simulation', simulate(ctx, plugin, simulation))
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
