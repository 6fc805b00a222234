import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { memoryInUse } from '../memory-in-use.ts'

/** A plugin that runs inside DSH and tells the benchmark, on a loopback port, how that process is doing. */
export const name = 'bench-probe'
export const inject = ['sessions']

interface Context {
  sessions: { list(): { id: string }[] }
  effect(start: () => () => void): void
}

export type Readings = ReturnType<typeof createReadings>

function createReadings({ sessions }: Context) {
  const delays = monitorEventLoopDelay({ resolution: 1 })
  /** A delay is the time between two ticks of the monitor, so one must come before the work and one after. */
  const tick = () => sleep(5)
  return {
    async watchLoop() {
      delays.reset()
      delays.enable()
      await tick()
      return true
    },
    async longestStallMs() {
      await tick()
      delays.disable()
      return delays.max / 1e6
    },
    cpuMs() {
      const { user, system } = process.cpuUsage()
      return (user + system) / 1000
    },
    memoryMb: () => memoryInUse() / 1e6,
    liveSessions: () => sessions.list().map(({ id }) => id),
  }
}

export function apply(ctx: Context): void {
  const readings = createReadings(ctx)
  const server = createServer(async ({ url = '' }, response) => {
    response.end(JSON.stringify(await readings[url.slice(1) as keyof Readings]?.()))
  })
  server.listen(0, '127.0.0.1', () => console.log(`${name} port ${(server.address() as AddressInfo).port}.`)).unref()
  ctx.effect(() => () => void server.close())
}
