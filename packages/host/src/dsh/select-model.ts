import type { ModelChoice } from '@side-assistant/protocol'
import type { AgentContext } from './types.ts'

/** Gives a function that sets the model of the agent's later requests, and of no other agent's. */
export function installModelSelection(scope: AgentContext, initial: ModelChoice): (model: ModelChoice) => void {
  let selected = initial
  scope.on('agent/request', async (_request, next) => {
    // The effort of the previous request would otherwise stick.
    const { reasoningEffort: _previous, ...config } = await next()
    const { provider, model, reasoningEffort } = selected
    return { ...config, provider, model, ...(reasoningEffort && { reasoningEffort }) }
  })
  return (model) => {
    selected = model
  }
}
