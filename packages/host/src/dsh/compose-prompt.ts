import { randomUUID } from 'node:crypto'
import type { AgentSpec } from '@side-assistant/assistant'
import { isOwnMessage, toUserMessage } from './messages.ts'
import { ifWorking } from './services.ts'
import { isAboutSkills, withShortCatalog } from './skills.ts'
import type { Agent, AgentContext, UserMessage } from './types.ts'

/** What is required of it, such as the working directory, DSH 0.2 would add after the question if we left it out. */
const isRuntimeContext = ({ source }: UserMessage) => source.kind === 'runtime-context'

/** If it fails, the step goes ahead and may still fit. */
async function compact(scope: AgentContext, agent: Agent, signal: AbortSignal): Promise<void> {
  const compaction = ifWorking(scope, 'agentPresets', (presets) => presets.serviceFor?.(agent, 'compaction'))
  await compaction?.compactIfNeeded(agent, 'context-overflow', signal).catch(() => {})
}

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
  // DSH 0.2.3 tells an agent whose parent it cannot find to go on with independent work. Only a shadow removes that.
  scope.systemPrompt.context({ name: 'subagent:identity', order: 0, text: '' })

  const hidden = (text: string) =>
    toUserMessage(agent.session, { id: randomUUID(), human: false, parts: [text], images: [] })
  // Outermost, so that it sees what every other plugin adds and runs after any compaction.
  scope.on(
    'agent/pre-step',
    async ({ signal }, next) => {
      if (spec.isCrowded()) await compact(scope, agent, signal)
      const decision = await next()
      if (decision.kind === 'reject') return decision
      const own = decision.messages.filter(isOwnMessage)
      // AGENTS.md would be most of a read-only request. The assistant can read the file.
      const isWanted = (message: UserMessage) => !readOnly || isRuntimeContext(message) || isAboutSkills(message)
      const added = decision.messages
        .filter((message) => !isOwnMessage(message) && isWanted(message))
        .map((message) => (readOnly ? withShortCatalog(message) : message))
      const text = await spec.brief(own.length > 0)
      return { ...decision, messages: [...added, ...(text === undefined ? [] : [hidden(text)]), ...own] }
    },
    { prepend: true },
  )
  // After an overflow DSH compacts all but the question and asks again, with no step between.
  scope.on(
    'agent/request-error',
    async ({ failure, signal }, next) => {
      const again = await spec.recover(failure.code, async () => (await next())?.kind === 'retry')
      if (!again || signal.aborted) return undefined
      if (again.text) agent.session.append('user/message', hidden(again.text), { surfaceOp: 'append' })
      return { kind: 'retry' }
    },
    { prepend: true },
  )
}
