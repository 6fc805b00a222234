import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { memoryInUse } from '../memory-in-use.ts'
import { startProfile } from './profile.ts'

/** A plugin that runs inside DSH and tells the benchmark, on a loopback port, how that process is doing. */
export const name = 'bench-probe'
export const inject = ['sessions', 'agents']

interface Context {
  sessions: { list(): { id: string }[] }
  agents: { get(id: string): unknown }
  get(service: 'sessionController'): { follow(request: object, signal: AbortSignal): AsyncGenerator<unknown> }
  effect(start: () => () => void): void
}

export type Readings = ReturnType<typeof createReadings>

const PAGE_WINDOW = { maxMessages: 500, turnWindow: { minMessages: 50, minTurns: 2 } }

const millisecondsOf = ({ user, system }: NodeJS.CpuUsage) => (user + system) / 1000

/** The longest gap between two ticks: by the clock, and in the thread's CPU time, which other programs do not add to. */
export function watchLoop() {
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

/** Asks for the stream of a session as the page of DSH 0.2 does, and gives the size of its first frame. */
async function follow(ctx: Context, sessionId: string): Promise<number> {
  const request = { address: { kind: 'session', sessionId }, assistantStream: true, ...PAGE_WINDOW }
  const closing = new AbortController()
  const frames = ctx.get('sessionController').follow(request, closing.signal)
  const { length } = JSON.stringify((await frames.next()).value)
  // DSH starts to wake the agent when it is asked for a second frame.
  await Promise.all([frames.next(), closing.abort()])
  await frames.return(undefined)
  return length
}

function createReadings(ctx: Context) {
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
    liveSessions: () => ctx.sessions.list().map(({ id }) => id),
    follow: (sessionId: string) => follow(ctx, sessionId),
    isAwake: (sessionId: string) => ctx.agents.get(sessionId) !== undefined,
  }
}

export function apply(ctx: Context): void {
  const readings = createReadings(ctx)
  const server = createServer(async ({ url = '' }, response) => {
    const [, reading, sessionId = ''] = url.split('/')
    response.end(JSON.stringify(await readings[reading as keyof Readings]?.(sessionId)))
  })
  server.listen(0, '127.0.0.1', () => console.log(`${name} port ${(server.address() as AddressInfo).port}.`)).unref()
  ctx.effect(() => () => void server.close())
}
