/** What the side assistant finds in place of DSH's own services. DSH and its other plugins keep the real ones. */
export interface Simulation {
  /** What DSH 0.2.3 has and 0.2.1 does not. */
  dsh023?: boolean
  /** Services that are not there. */
  missing?: string[]
  /** Services that throw on every use. */
  throwing?: string[]
}

export const CENSUS_PATH = '/simulation/census'
export const DISK_PATHS = { fill: '/simulation/fill-disk', free: '/simulation/free-disk' }
