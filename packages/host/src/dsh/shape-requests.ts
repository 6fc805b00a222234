import type { AgentSpec, LeftOut } from '@side-assistant/assistant'
import { deniesTool } from '@side-assistant/protocol'
import { need } from './services.ts'
import { isAboutSkills } from './skills.ts'
import type { AgentContext, Block, Context, ModelMessage, ModelRequest } from './types.ts'

const note = (text: string): Block => ({ type: 'text', text })
const REFUSED_RESULT = note('[This result is left out, since the provider refused the request that held it.]')
const UNSEEN_IMAGE = note('[An image is left out, since this model takes none.]')
const NO_THOUGHT: Block = { type: 'reasoning', text: '(Nothing was noted here.)' }

/** Changes what one assistant's model is sent, for answers and for summaries. The log stays as it is. */
export function shapeRequests(ctx: Context, scope: AgentContext, spec: AgentSpec): void {
  const shaped = new WeakSet<readonly ModelMessage[]>()
  scope.on(
    'llm/stream',
    (request, next) => {
      if (request.sessionId !== spec.id || shaped.has(request.messages)) return next()
      let messages = without(request.messages, spec.leftOut())
      // Read-only gets no AGENTS.md, not even from its time with full tools: no trial could get past a refusal of it.
      if (!spec.fullTools) messages = messages.filter(({ source }) => source?.kind !== 'agent-instructions')
      if (deniesTool(spec.denyTools, 'skill')) messages = messages.filter((message) => !isAboutSkills(message))
      if (!spec.takesImages()) messages = messages.map(withoutImages)
      if (needsReasoning(request)) messages = messages.map(withReasoning)
      // DSH 0.2 sends DeepSeek the log of the session that a request names, and has no switch for one session. So a
      // temporary chat goes by a name that no session has. The name is steady, for providers that cache by it.
      const isWithheld = spec.temporary && ctx.get('deepseekLlmApiExtensions')
      if (!isWithheld && request.messages.every((message, at) => message === messages[at])) return next()
      shaped.add(messages)
      const sessionId = isWithheld ? `${spec.id}-temporary` : spec.id
      // A request is frozen, so a changed one is sent anew.
      return need(ctx, 'llm', 'Answering').stream({ ...request, sessionId, messages })
    },
    { prepend: true },
  )
}

export function without(
  all: readonly ModelMessage[],
  { messages, resultsBefore, repliesBefore }: LeftOut,
): ModelMessage[] {
  const kept: ModelMessage[] = []
  // A request for a summary may end before that message.
  let isHistory = repliesBefore !== undefined && !all.some(({ id }) => id === repliesBefore)
  let dropsResults = false
  for (const message of all.toReversed()) {
    const { id = '', role, source } = message
    const isResult = source?.callId !== undefined
    isHistory ||= id === repliesBefore
    dropsResults = role !== 'assistant' && (dropsResults || resultsBefore.has(id))
    if (messages.has(id) || (isHistory && (role === 'assistant' || isResult))) continue
    kept.push(isResult && dropsResults ? withBlocks(message, () => [REFUSED_RESULT]) : message)
  }
  return kept.reverse()
}

/** On rc.8 a tool's result is one block that holds its own. */
function withBlocks(message: ModelMessage, change: (blocks: readonly Block[]) => Block[]): ModelMessage {
  const [first] = message.content
  return {
    ...message,
    content: first?.content ? [{ ...first, content: change(first.content) }] : change(message.content),
  }
}

const isImage = ({ type, content }: Block): boolean => type === 'image' || (content?.some(isImage) ?? false)

/** DSH 0.2 does this by itself, and rc.8 fails the request. */
export const withoutImages = (message: ModelMessage): ModelMessage =>
  message.content.some(isImage)
    ? withBlocks(message, (blocks) => blocks.map((block) => (isImage(block) ? UNSEEN_IMAGE : block)))
    : message

export const isDeepSeek = (provider: string) => provider.startsWith('deepseek-')

/** With thinking on and tools on offer, DeepSeek answers 400 if any earlier reply comes back with no reasoning. */
const needsReasoning = ({ provider, reasoningEffort, tools = [] }: ModelRequest) =>
  isDeepSeek(provider) && reasoningEffort !== 'off' && tools.length > 0

export function withReasoning(message: ModelMessage): ModelMessage {
  const { role, content, source } = message
  if (role !== 'assistant' || content.some(({ type, text }) => type === 'reasoning' && text)) return message
  // What DSH keeps for replaying a reply describes its blocks one by one.
  const { replayState: _, ...plainSource } = source ?? {}
  return {
    ...message,
    source: plainSource,
    content: [NO_THOUGHT, ...content.filter(({ type }) => type !== 'reasoning')],
  }
}
