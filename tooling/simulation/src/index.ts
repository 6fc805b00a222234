export type { Census } from './host/census.ts'
export { createTranscoder } from './host/format-4.ts'
export { CENSUS_PATH, LOGIN_PATH, type Simulation } from './options.ts'
export { censusRows, simulationRows } from './rows.ts'
