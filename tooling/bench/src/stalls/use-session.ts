import { setImmediate } from 'node:timers/promises'
import { inSlices, openSideAssistants } from '@side-assistant/assistant'
import { createMemoryHost } from '@side-assistant/assistant/memory-host'
import { newAssistantId, newUuid, parseOrRefuse, REQUESTS, type Subject } from '@side-assistant/protocol'
import type { SessionRecord } from '@side-assistant/records'
import { FILE } from './shapes.ts'

const session = 'main'

/** What a user does beside a session, in order, through the real use cases on a host in memory. */
export async function useSession(records: SessionRecord[]) {
  const world = createMemoryHost()
  world.contextTokens = 1_000_000
  const followChat = world.host.follow
  world.host.follow = (id, onRecord, ...rest) => {
    if (id !== session) return followChat(id, onRecord, ...rest)
    // As the real host replays a log.
    const caughtUp = setImmediate().then(() => inSlices(records.values().map(onRecord), () => setImmediate(true)))
    return { caughtUp, isStale: async () => false, stop() {} }
  }
  world.log(session)
  const { operations, watch, close } = await openSideAssistants(world.host)
  const assistant = newAssistantId()
  const steps = records.filter(({ kind }) => kind === 'step-start').length
  let largestReply = 0

  /** Each is a request of its own, whose reply is sent as JSON. */
  async function send(...requests: (() => unknown)[]) {
    for (const request of requests) {
      await setImmediate()
      largestReply = Math.max(largestReply, Buffer.byteLength(JSON.stringify(await request())))
    }
  }

  const view = (kind: 'progress' | 'run') => () => {
    const watching = watch(`${kind}:${session}`, () => {})
    const shown = watching.view()
    watching.stop()
    return shown
  }

  async function ask(subject?: Subject) {
    const asked = new Promise<string>((resolve) => {
      world.reply = ({ briefing }) => {
        resolve(briefing)
        return 'An answer.'
      }
    })
    const question = { id: newUuid(), text: 'Why does `compute` fail in part-1?', subject }
    await operations.ask(parseOrRefuse(REQUESTS.ask, { assistant, question, create: { session } }))
    if (!(await asked).startsWith('<briefing through')) throw new Error('The question came without a briefing')
  }

  async function recall(name: string, input: object) {
    const tool = world.asked.at(-1)?.spec.ownTools.find((it) => it.name === name)
    if (!tool) throw new Error(`There is no tool ${name}`)
    await setImmediate()
    await tool.run(input)
  }

  const phases = {
    Fold: () => operations.files({ session, query: '' }),
    Views: () => send(view('progress'), view('run')),
    'Look-ups': () =>
      send(
        () => operations.step({ session, step: steps }),
        () => operations.record({ session, since: 'run' }),
        () => operations.countMissed({ session, range: { from: 1, to: steps } }),
        () => operations.changedFiles({ session, since: 'run' }),
        () => operations.fileChanges({ session, since: 'run', path: FILE }),
        () => operations.evidence({ session }),
      ),
    'First briefing': () => ask(),
    async 'Later ones'() {
      await ask()
      await ask({ kind: 'away', from: 1, to: steps })
      await ask({ kind: 'request', callId: 'c' })
    },
    async 'Recall tools'() {
      await recall('recall_search', { query: 'compute failed' })
      await recall('recall_range', {})
      await recall('recall_range', { detail: 'verbatim' })
      await recall('recall_step', { step: steps })
    },
  }
  return { phases, largestReply: () => largestReply, close }
}
