import { isAbsolute } from 'node:path'

/** A plugin that runs inside DSH and makes a stored log read as it did on its own machine, while it was written. */
export const name = 'eval-replay'
export const inject = ['sessionQuery', 'sessionPersistence', 'agents', 'workingDirectory']

interface Located {
  cwd?: string
}

interface Agent {
  session: { header: Located }
}

interface Context {
  sessionQuery: { observeSession(id: string, options: object): Promise<{ header: Located; events: unknown[] }> }
  sessionPersistence: {
    open(id: string, mode: 'read'): Promise<{ read(from: 0): Promise<{ events: unknown[] }>; close(): Promise<void> }>
  }
  agents: { create(options: { meta?: Located }): unknown }
  workingDirectory: Record<'ensure' | 'set', (agent: Agent) => Promise<unknown>> & {
    get(session: Agent['session']): unknown
  }
}

/** DSH takes only what is absolute on this system, which `D:\project` is not on Unix. */
export const toStoredPath = (path: string): string => (isAbsolute(path) ? path : `/${path}`)
const toLoggedPath = (path: string | undefined) => path?.replace(/^\/(?=[a-z]:)/i, '')

export function apply({ sessionQuery, sessionPersistence, agents, workingDirectory }: Context): void {
  // DSH ends the open turn of a stored log as interrupted, by adding events to it.
  const observe = sessionQuery.observeSession.bind(sessionQuery)
  sessionQuery.observeSession = async (id, options) => {
    const observation = await observe(id, options)
    if (!id.startsWith('session-')) return observation
    const handle = await sessionPersistence.open(id, 'read')
    const { events } = await handle.read(0).finally(() => handle.close())
    return { ...observation, header: { ...observation.header, cwd: toLoggedPath(observation.header.cwd) }, events }
  }

  const { create } = agents
  agents.create = function (options) {
    const { meta } = options
    return create.call(this, meta?.cwd ? { ...options, meta: { ...meta, cwd: toStoredPath(meta.cwd) } } : options)
  }

  // DSH fails every turn in a workspace that does not exist. An empty stand-in would be briefed as "nothing changed".
  workingDirectory.get = ({ header }) => toLoggedPath(header.cwd)
  workingDirectory.ensure = workingDirectory.set = async ({ session }) => workingDirectory.get(session)
}
