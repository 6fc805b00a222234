import { overlay, realOf, standIn } from '../overlay.ts'
import { checkMessage, laterMessage } from './format-4.ts'
import type { Agent, AgentContext, AgentOptions, Context, Handle, Message, Services } from './rc8.ts'
import { laterSession, storedHeader } from './sessions.ts'

interface Selection {
  provider: string
  model: string
  reasoningEffort?: string
}

type Waterfall<Result> = (payload: object, next: () => Promise<Result>) => Promise<Result>
type Decision = { messages?: Message[] }

const selections = new WeakMap<Agent, Selection>()

/** The later name replaces the preset's persona, and the earlier one is a section like any other. */
const SECTIONS: Record<string, string> = {
  'deployment:persona-prefix': 'deployment:persona',
  'deployment:persona': 'simulation:replaces-nothing',
}

const laterAgent = (agent: Agent): Agent =>
  overlay(agent, {
    session: laterSession(agent.session),
    followup(message: Message) {
      checkMessage(message)
      agent.followup(message)
    },
    model: {
      select(selection: Selection) {
        // DSH logs the selection, and a log takes lossless JSON only.
        if (!Object.values(selection).every(Boolean)) throw new Error('simulation: a selection has an empty value')
        selections.set(agent, selection)
      },
    },
  })

const laterAgentContext = (scope: AgentContext, context: Context) =>
  overlay(context, {
    get agent(): never {
      throw new Error('cannot get property "agent" without inject')
    },
    tools: overlay(scope.tools, {}),
    systemPrompt: overlay(scope.systemPrompt, {
      getSectionOrder: () => 0,
      section: (section: { name: string }) =>
        scope.systemPrompt.section({ ...section, name: SECTIONS[section.name] ?? section.name }),
    }),
  })

export function laterAgents(agents: Services['agents'], ctx: Context, present: (scope: Context) => Context) {
  async function open(method: 'create' | 'resume', options: AgentOptions): Promise<Handle> {
    const { agent, dispose } = await agents[method]({
      ...options,
      async setup(scope: AgentContext) {
        scope.on('agent/request', async (_: object, next: () => Promise<Selection>) => {
          const config = await next()
          const { reasoningEffort: _previous, ...rest } = config
          return selections.has(scope.agent) ? { ...rest, ...selections.get(scope.agent) } : config
        })
        const result = await options.setup?.(laterAgentContext(scope, present(scope)), laterAgent(scope.agent))
        if (result !== undefined) throw new TypeError('setupCommit.commit is not a function')
      },
    })
    return {
      agent: laterAgent(agent),
      async dispose() {
        await dispose()
        // Later releases wait for the log's last write. Here, reading the log does.
        await Promise.allSettled([ctx.get('sessionPersistence').inspect(agent.id)])
      },
    }
  }
  return overlay(agents, {
    get(id: string) {
      const agent = agents.get(id)
      return agent && laterAgent(agent)
    },
    resume: (options: AgentOptions) => open('resume', options),
    async create(options: AgentOptions) {
      if (await storedHeader(ctx, options.sessionId ?? '')) {
        throw Object.assign(new Error(`session "${options.sessionId}" already exists`), {
          name: 'SessionAlreadyExistsError',
        })
      }
      return open('create', options)
    },
  })
}

export const laterRequestListener =
  (listener: Waterfall<Selection>): Waterfall<Selection> =>
  async (payload, next) => {
    const given = await next()
    const returned = await listener(payload, async () => given)
    if ((['provider', 'model', 'reasoningEffort'] as const).some((key) => given[key] !== returned[key])) {
      throw new Error('simulation: an agent/request listener changed the selected model')
    }
    return returned
  }

export const laterStepListener =
  (listener: Waterfall<Decision>): Waterfall<Decision> =>
  async (payload, next) => {
    const convert = (decision: Decision, each: (message: Message) => Message) =>
      decision.messages ? { ...decision, messages: decision.messages.map(each) } : decision
    const decision = await listener(payload, async () =>
      convert(await next(), (message) => standIn({ ...laterMessage(message) }, message)),
    )
    decision.messages?.forEach(checkMessage)
    return convert(decision, realOf)
  }

export const laterJobs = (jobs: Services['jobs'], ctx: Context) =>
  overlay(jobs, {
    /** Anything but a session's id matches no owner. */
    list: (session: unknown) => jobs.list(typeof session === 'string' ? ctx.get('agents').get(session) : undefined),
    readAt() {
      throw new Error('simulation: readAt is only there to be detected')
    },
    read() {
      throw new Error('simulation: read would consume output that is meant for the job’s agent')
    },
  })
