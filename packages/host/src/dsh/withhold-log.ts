import { need } from './services.ts'
import type { AgentContext, Context } from './types.ts'

/**
 * DSH 0.2 sends DeepSeek the log of the session that a request names, and has no switch for one session. So this
 * session's requests go out under a name that no session has. The name is steady, for providers that cache by it.
 */
export function withholdLog(ctx: Context, scope: AgentContext, id: string): void {
  scope.on('llm/stream', (request, next) =>
    request.sessionId === id && ctx.get('deepseekLlmApiExtensions')
      ? need(ctx, 'llm', 'Answering').stream({ ...request, sessionId: `${id}-temporary` })
      : next(),
  )
}
