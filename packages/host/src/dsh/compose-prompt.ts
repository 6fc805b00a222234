import { randomUUID } from 'node:crypto'
import type { AgentSpec } from '@side-assistant/assistant'
import { isOwnMessage, toUserMessage } from './messages.ts'
import type { Agent, AgentContext } from './types.ts'

/** Sets the persona, and puts the briefing ahead of each question. */
export function composePrompt(scope: AgentContext, agent: Agent, spec: AgentSpec): void {
  const readOnly = !spec.fullTools
  // Through a variable, because a section's own text is a template in which any `{{ x }}` fails the turn.
  scope.systemPrompt.variable('side_assistant_persona', () => spec.persona)
  // Under the name of the preset's persona, which it replaces.
  scope.systemPrompt.section({
    name: scope.systemPrompt.getSectionOrder ? 'deployment:persona-prefix' : 'deployment:persona',
    order: 0,
    text: '{{side_assistant_persona}}',
    complete: readOnly,
  })
  if (readOnly) scope.systemPrompt.suppressRuntimeContext()

  // Outermost, so that it sees what every other plugin adds and runs after any compaction.
  scope.on(
    'agent/pre-step',
    async (_step, next) => {
      const decision = await next()
      if (decision.kind === 'reject') return decision
      const own = decision.messages.filter(isOwnMessage)
      // AGENTS.md and the skill catalogue would be most of a read-only request. The assistant can read the files.
      const added = readOnly ? [] : decision.messages.filter((message) => !isOwnMessage(message))
      const text = await spec.brief()
      const briefing = text === undefined ? [] : [{ id: randomUUID(), human: false, parts: [text], images: [] }]
      return { ...decision, messages: [...added, ...briefing.map((it) => toUserMessage(agent.session, it)), ...own] }
    },
    { prepend: true },
  )
}
