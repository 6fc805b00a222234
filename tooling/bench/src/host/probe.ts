import { type Dsh, type PatchRow, until } from '@side-assistant/harness'
import { name, type Readings } from './probe-plugin.ts'

export const probeRow: PatchRow = { insert: [{ id: name, name: import.meta.resolve('./probe-plugin.ts') }] }

/** One reading from inside the running DSH. */
export async function probe<Name extends keyof Readings>(
  dsh: Dsh,
  reading: Name,
  sessionId = '',
): Promise<Awaited<ReturnType<Readings[Name]>>> {
  const announced = () => [...dsh.output().matchAll(new RegExp(`${name} port (\\d+)\\.`, 'g'))].at(-1)?.[1]
  const port = await until('the probe to print its port', announced)
  return (await fetch(`http://127.0.0.1:${port}/${reading}/${sessionId}`, { headers: { connection: 'close' } })).json()
}

/** How long `task` takes, and the longest that DSH's event loop stands still meanwhile. */
export async function watchingLoop(dsh: Dsh, task: () => Promise<unknown>) {
  await probe(dsh, 'watchLoop')
  const start = performance.now()
  await task()
  return { ms: performance.now() - start, ...(await probe(dsh, 'longestStall')) }
}
