import { pathsRead } from '@side-assistant/oversight'
import { readCall } from '@side-assistant/progress'
import type { ModelChoice } from '@side-assistant/protocol'
import { sightOf } from '../chat-log/sight.ts'
import type { Context } from '../context.ts'
import type { AgentSpec, ToolUse } from '../host.ts'
import { MODE_RULES, PERSONA } from '../persona.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'
import type { LiveTimeline } from '../timelines/live-timeline.ts'
import type { Approvals } from './approvals.ts'
import { concernAbout } from './concerns.ts'
import { describeUse } from './describe-use.ts'
import { recallTools } from './recall-tools.ts'
import { isCrowded, type ModelRoom } from './room.ts'

/** The part of an agent that is fixed when it opens: a change in it means opening the agent again. */
export function compositionOf({ settings }: Pick<Context, 'settings'>, { access }: AssistantRecord) {
  const { persona, denyTools, mcpServers } = settings.current
  return {
    persona: `${persona.trim() || PERSONA}\n\n${access ? MODE_RULES.fullTools : MODE_RULES.readOnly}`,
    fullTools: access && { preset: access.preset },
    denyTools,
    // With full tools it is offered them all, and each asks.
    mcpServers: access ? [] : mcpServers,
  }
}

interface Parts extends Pick<AgentSpec, 'brief' | 'recover'> {
  model: ModelChoice
  side: LiveTimeline
  approvals: Approvals
  /** Of the model that is answering. */
  room(): ModelRoom
}

export function agentSpec(
  context: Pick<Context, 'host' | 'registry' | 'settings' | 'timelines'>,
  record: AssistantRecord,
  parts: Parts,
): AgentSpec {
  const { host, registry, timelines } = context
  const { model, side, approvals, room, ...briefer } = parts
  const { id, session } = record

  const callOf = (use: ToolUse) => readCall({ id: '', ...use }, { workspace: record.cwd, cwd: use.cwd })

  async function permit(use: ToolUse, signal?: AbortSignal) {
    const call = callOf(use)
    const sandbox = registry.get(id).access?.permission.sandbox
    const readsCredentials = call.kind === 'shell' && (await use.namesCredentials(pathsRead(call, record.cwd)))
    const concern = await timelines.use(session, ({ timeline: main }) =>
      concernAbout(use, call, { host, sandbox, main, readsCredentials }),
    )
    if (!concern) return 'free'
    const isAllowed = await approvals.request({ tool: use.name, concern, ...(await describeUse(use, call)) }, signal)
    return isAllowed ? 'approved' : 'rejected'
  }

  return {
    id,
    session,
    workspace: record.cwd,
    temporary: record.temporary ?? false,
    fresh: side.state === 'missing',
    isTitled: side.timeline.title !== undefined,
    model,
    ...compositionOf(context, record),
    onMcpListing: (server, failure) => context.settings.noteListing(server, failure),
    ownTools: recallTools(context, session, room),
    ...briefer,
    leftOut: () => sightOf(side.timeline).leftOut,
    takesImages: () => room().takesImages,
    isCrowded: () => isCrowded(room(), side.timeline),
    permit,
    async approve({ tool, reason, use }, signal) {
      const shown = use ? await describeUse(use, callOf(use)) : { input: '' }
      return approvals.request({ tool, reason, ...shown }, signal)
    },
    onJobChange(hasEnded) {
      if (hasEnded) void registry.note(id, () => ({ unread: true }))
      registry.changed.emit()
    },
  }
}
