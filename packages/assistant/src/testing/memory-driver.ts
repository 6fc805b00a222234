import { parseOrRefuse, REQUESTS } from '@side-assistant/protocol'
import { afterAll, beforeAll } from 'vitest'
import { openSideAssistants, type SideAssistants } from '../index.ts'
import type { Driver, ScriptedReply, SentRequest } from './contract/driver.ts'
import { type Asked, WORKSPACE } from './memory-agent.ts'
import { createMemoryHost } from './memory-host.ts'

const PATIENCE_MS = 1000

/** The contract's driver for the host in memory, for a whole test file. */
export function useMemoryDriver(): Driver {
  let world = createMemoryHost()
  let assistants: SideAssistants
  const scripts = new Map<string, ScriptedReply[]>()
  const requests = new Map<string, SentRequest[]>()

  async function reply({ spec, signal, stream }: Asked) {
    const text = world
      .log(spec.id)
      .records.flatMap((record) => ('text' in record && record.kind !== 'delta' ? record.text : []))
      .join('\n')
    const request = { text, uploadsLog: !spec.temporary, aborted: false }
    requests.set(spec.id, [...(requests.get(spec.id) ?? []), request])
    const scripted = scripts.get(spec.id)?.shift() ?? { text: 'Side answer.' }
    if ('error' in scripted) throw new Error('The API key is invalid')
    if ('call' in scripted) return scripted.call
    const abort = () => Object.assign(request, { aborted: true })
    signal.addEventListener('abort', abort)
    stream(scripted.text)
    await scripted.until
    signal.removeEventListener('abort', abort)
    return scripted.text
  }

  async function boot(): Promise<void> {
    world.reply = reply
    assistants = await openSideAssistants(world.host)
  }
  beforeAll(boot)
  afterAll(() => assistants.close())

  return {
    post: async (operation, request) =>
      assistants.operations[operation](parseOrRefuse(REQUESTS[operation], request) as never) as never,
    viewWhen: (topic, holds = () => true) => viewWhen(assistants, topic, holds as (view: unknown) => unknown) as never,
    async startMain(prompt, files) {
      world.log('main').work(prompt, { text: 'Done.' }).endTurn()
      for (const [path, text] of Object.entries(files)) world.workspace.set(path, text)
      const log = async () => [...world.log('main').records]
      return { id: 'main', workspace: WORKSPACE, log, read: (path) => world.workspace.get(path) }
    },
    script: (assistant, ...replies) => void scripts.set(assistant, [...(scripts.get(assistant) ?? []), ...replies]),
    requests: (assistant) => requests.get(assistant) ?? [],
    storedWith: (text) =>
      [...world.files, ...world.chats, ...world.claims.entries(), ...world.savedLogs()]
        .filter((entry) => JSON.stringify(entry).includes(text))
        .map(([name]) => name),
    // Told to shut down in an answer, DSH exits before the answer's end is saved, so both endings leave the same.
    async restart() {
      world = createMemoryHost(world.stored())
      // The earlier host's doings from here on reach nothing that was stored.
      await assistants.close()
      await boot()
    },
  }
}

/** Looks only when a change is announced, so a change that is not fails here as it would in a browser. */
async function viewWhen(
  assistants: SideAssistants,
  topic: Parameters<SideAssistants['watch']>[0],
  holds: (view: unknown) => unknown,
) {
  const { promise, resolve, reject } = Promise.withResolvers()
  const look = () => {
    const view = watch.view()
    if (view && holds(view)) resolve(JSON.parse(JSON.stringify(view)))
  }
  let next = setTimeout(look)
  const watch = assistants.watch(topic, () => {
    clearTimeout(next)
    next = setTimeout(look)
  })
  const giveUp = () => reject(new Error(`${topic} never became what was expected: ${JSON.stringify(watch.view())}`))
  const deadline = setTimeout(giveUp, PATIENCE_MS)
  return promise.finally(() => {
    watch.stop()
    for (const timer of [next, deadline]) clearTimeout(timer)
  })
}
