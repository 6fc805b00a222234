/** What the side assistant's browser half finds in one page. It is read from localStorage, at `PAGE_KEY`. */
export interface PageSimulation {
  /** Services that are not there. */
  missing?: string[]
  /** Services that throw on every use. */
  throwing?: string[]
  /** Services that do not come until `simulation.arrive()`. */
  late?: string[]
  /** What another plugin has registered first. `side` is the command of DSH's own side chat, which 0.2.1 lacks. */
  taken?: ('tabKind' | 'shortcut' | 'side')[]
}

export const PAGE_KEY = 'simulation'
