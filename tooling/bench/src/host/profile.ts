import type { Profiler } from 'node:inspector'
import { Session } from 'node:inspector/promises'

/** Samples this process. The function that it gives stops, and tells the plugin's percentage of the time not idle. */
export async function startProfile(): Promise<() => Promise<number>> {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.setSamplingInterval', { interval: 200 })
  await session.post('Profiler.start')
  return async () => {
    const { profile } = await session.post('Profiler.stop')
    session.disconnect()
    return pluginShareOf(profile)
  }
}

/** A sample is the plugin's if any frame of its stack is, so what the plugin calls in Node and DSH counts too. */
function pluginShareOf({ nodes, samples = [] }: Profiler.Profile): number {
  const ours = new Set<number>()
  const idle = new Set<number>()
  // Parents come before their children.
  for (const { id, callFrame, children = [] } of nodes) {
    if (callFrame.functionName === '(idle)') idle.add(id)
    if (callFrame.url.includes('/dsh-side-assistant/dist/')) ours.add(id)
    if (ours.has(id)) for (const child of children) ours.add(child)
  }
  return (100 * samples.filter((id) => ours.has(id)).length) / samples.filter((id) => !idle.has(id)).length
}
