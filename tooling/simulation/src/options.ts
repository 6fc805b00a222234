/** What the side assistant finds in place of DSH's own services. DSH and its other plugins keep the real ones. */
export interface Simulation {
  /** The interfaces of later releases. */
  later?: boolean
  /** What DSH 0.2.3 has and 0.2.1 does not. */
  dsh023?: boolean
  /** Services that are not there. */
  missing?: string[]
  /** Services that throw on every use. */
  throwing?: string[]
}

/** What the side assistant's browser half finds in one page. It is read from localStorage, at `PAGE_KEY`. */
export interface PageSimulation extends Pick<Simulation, 'later' | 'missing' | 'throwing'> {
  /** What another plugin has registered first. */
  taken?: ('tabKind' | 'shortcut')[]
  /** The platform that the shortcut service reports. The default is `linux`. */
  platform?: 'linux' | 'windows'
  /** The later services do not come until `simulation.arrive()`. */
  late?: boolean
}

export const PAGE_KEY = 'simulation'

export const CENSUS_PATH = '/simulation/census'
