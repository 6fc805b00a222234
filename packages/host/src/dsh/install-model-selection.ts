import type { ModelChoice } from '@side-assistant/protocol'
import type { Agent, AgentContext } from './types.ts'

/** Gives a function that sets the model of the agent's later requests, and of no other agent's. */
export function installModelSelection(scope: AgentContext, agent: Agent): (model: ModelChoice) => void {
  // DSH logs the choice, and refuses a key whose value is undefined.
  const exact = ({ provider, model, reasoningEffort }: ModelChoice) => ({
    provider,
    model,
    ...(reasoningEffort && { reasoningEffort }),
  })
  // DSH 0.2.3 fails the turn if a listener changes the model.
  if (agent.model) return (model) => agent.model?.select(exact(model))

  let selected: ModelChoice | undefined
  scope.on('agent/request', async (_request, next) => {
    // The effort of the previous request would otherwise stick.
    const { reasoningEffort: _previous, ...config } = await next()
    return { ...config, ...selected }
  })
  return (model) => {
    selected = exact(model)
  }
}
