import type { PageSimulation } from '../page-options.ts'
import type { Context, Services } from './dsh.ts'

/** Registers with DSH's real services what other plugins would, and counts how often their commands run. */
export function addRivals(ctx: Context, taken: PageSimulation['taken'] = []) {
  const runs = { shortcut: 0, side: 0 }
  const label = () => 'Rival'
  const register = (name: Exclude<keyof Services, 'sidebarRight'>, entry: object) =>
    ctx.inject([name], (scope) => void scope.get(name).register(entry))

  if (taken.includes('tabKind')) register('sidebarRightTabs', { id: 'rival', kind: 'sideassistant', title: label })
  if (taken.includes('shortcut')) {
    register('shortcuts', {
      id: 'rival.toggle',
      label,
      aliases: [],
      defaults: { 'web:windows': { code: 'KeyS', modifiers: ['primary', 'alt'] } },
      regions: ['page', 'editable'],
      modals: [],
      resolve: () => ({ status: 'handled', run: () => runs.shortcut++ }),
    })
  }
  if (taken.includes('side')) {
    register('commandUi', {
      name: 'side',
      label,
      available: () => true,
      ui: { kind: 'action', run: () => runs.side++ },
    })
  }
  return runs
}
