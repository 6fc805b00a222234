/** What the side assistant finds in place of DSH's own services. DSH and its other plugins keep the real ones. */
export interface Simulation {
  /** The interfaces of later releases. */
  later?: boolean
  /** With `later`: DSH tracks who owns each agent, as 0.2.3 does and 0.2.0 does not. */
  ownership?: boolean
  /** Services that are not there. */
  missing?: string[]
  /** Services that throw on every use. */
  throwing?: string[]
}

/** With `later`, this sets the cookie that the Fetch routes ask for. */
export const LOGIN_PATH = '/simulation/login'

export const CENSUS_PATH = '/simulation/census'
