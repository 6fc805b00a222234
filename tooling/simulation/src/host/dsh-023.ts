import { overlay } from '../overlay.ts'
import type { Agent, AgentContext, AgentOptions, Context, Selection, Services } from './types.ts'

type RequestListener = (payload: object, next: () => Promise<Selection>) => Promise<Selection>

/** A required context, which every agent gets. Ours have a parent that DSH cannot find. */
export function addIdentityContext(ctx: Context): void {
  const text = 'Simulated identity: your root is unavailable, so continue independent work.'
  ctx.inject(['systemPrompt'], (scope) => {
    scope.effect(() =>
      scope.get('systemPrompt').context({ name: 'subagent:identity', order: 120, required: true, text }),
    )
  })
}

/** An agent has `model.select`, and a listener that changes the model fails the turn. */
export function withModelSelection(agents: Services['agents']): Services['agents'] {
  const open = (method: 'create' | 'resume') => (options: AgentOptions) =>
    agents[method]({
      ...options,
      setup: (scope, agent) => options.setup(refusingModelChanges(scope), selectable(scope, agent)),
    })
  return overlay(agents, { create: open('create'), resume: open('resume') })
}

function selectable(scope: AgentContext, agent: Agent): Agent {
  let selected: Selection | undefined
  scope.on('agent/request', (async (_, next) => {
    const { reasoningEffort: _previous, ...config } = await next()
    return { ...config, ...selected }
  }) satisfies RequestListener)
  function select(selection: Selection) {
    // DSH logs the selection, and a log takes lossless JSON only.
    if (!Object.values(selection).every(Boolean)) throw new Error('simulation: a selection has an empty value')
    selected = selection
  }
  return overlay(agent, { model: { select } })
}

const refusingModelChanges = (scope: AgentContext) =>
  overlay(scope, {
    tools: overlay(scope.tools, {}),
    systemPrompt: overlay(scope.systemPrompt, {}),
    on(name: string, listener: never, options?: object) {
      if (name === 'agent/request') throw new Error('simulation: agent/request cannot change the model')
      return scope.on(name, listener, options)
    },
  })
