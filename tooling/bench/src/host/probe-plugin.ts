import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { memoryInUse } from '../memory-in-use.ts'
import { startProfile } from './profile.ts'

/** A plugin that runs inside DSH and tells the benchmark, on a loopback port, how that process is doing. */
export const name = 'bench-probe'
export const inject = ['sessions']

interface Context {
  sessions: { list(): { id: string }[] }
  effect(start: () => () => void): void
}

export type Readings = ReturnType<typeof createReadings>

const millisecondsOf = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1000

/** The longest gap between two ticks: by the clock, and in the thread's CPU time, which other programs do not add to. */
function watchLoop() {
  const read = () => ({ stall: performance.now(), stallCpu: millisecondsOf(process.threadCpuUsage()) })
  const longest = { stall: 0, stallCpu: 0 }
  let last = read()
  function tick() {
    const now = read()
    for (const key of ['stall', 'stallCpu'] as const) longest[key] = Math.max(longest[key], now[key] - last[key])
    last = now
  }
  const timer = setInterval(tick, 1)
  return () => {
    clearInterval(timer)
    tick()
    return longest
  }
}

function createReadings({ sessions }: Context) {
  let stopWatching = () => ({ stall: Number.NaN, stallCpu: Number.NaN })
  let stopProfile = async () => Number.NaN
  return {
    async startProfile() {
      stopProfile = await startProfile()
      return true
    },
    pluginShare: () => stopProfile(),
    watchLoop() {
      stopWatching = watchLoop()
      return true
    },
    longestStall: () => stopWatching(),
    cpuMs: () => millisecondsOf(process.cpuUsage()),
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
