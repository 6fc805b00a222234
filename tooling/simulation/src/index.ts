export type { Controls } from './browser/main.ts'
export type { Census } from './host/census.ts'
export { CENSUS_PATH, PAGE_KEY, type PageSimulation, type Simulation } from './options.ts'
export { censusRows, simulationRows } from './rows.ts'
