import type { Simulation } from './options.ts'

const row = (id: string, path: string, config?: object) => ({
  insert: [{ id, name: new URL(path, import.meta.url).href, config }],
})

/** Rows for `cordis.patch.yml`. The side assistant's own row is off, because the simulation has to load it. */
export const simulationRows = (simulation: Simulation, config?: unknown) => [
  { id: 'side-assistant', disabled: true },
  row('simulation', './host/plugin.ts', { simulation, config }),
]

export const censusRows = () => [row('census', './host/census.ts')]

export const fullDiskRows = () => [row('full-disk', './host/full-disk.ts')]

export const laxToolsRows = (folder: string) => [row('lax-tools', './host/lax-tools.ts', { folder })]
