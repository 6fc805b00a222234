import { editedPaths, type Timeline } from '@side-assistant/progress'
import type { ModelChoice } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import type { AgentSpec, Host, ToolUse } from '../host.ts'
import type { LiveTimeline } from '../live-timeline.ts'
import { MODE_RULES, PERSONA } from '../persona.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'
import { exactInputOf, pendingCall } from '../views/calls.ts'
import type { Approvals } from './approvals.ts'
import { recallTools } from './recall-tools.ts'
import { isCrowded, type ModelRoom } from './room.ts'

/** The part of an agent that is fixed when it opens: a change in it means opening the agent again. */
export function compositionOf({ settings }: Context, { access }: AssistantRecord) {
  const { persona, denyTools } = settings.current
  return {
    persona: `${persona.trim() || PERSONA}\n\n${access ? MODE_RULES.fullTools : MODE_RULES.readOnly}`,
    fullTools: access && { preset: access.preset },
    denyTools,
  }
}

interface Parts extends Pick<AgentSpec, 'brief' | 'briefAgain'> {
  model: ModelChoice
  side: LiveTimeline
  approvals: Approvals
  /** Of the model that is answering. */
  room(): ModelRoom
}

export function agentSpec(context: Context, record: AssistantRecord, parts: Parts): AgentSpec {
  const { host, timelines } = context
  const { model, side, approvals, room, brief, briefAgain } = parts
  const { id, session } = record

  async function permit(call: ToolUse, signal?: AbortSignal): Promise<boolean> {
    const paths = editedPaths(call)
    if (paths.length === 0) return true
    const touched = await timelines.use(session, ({ timeline }) => editedInCurrentTurn(host, timeline))
    const shared = paths.filter((path) => touched.has(host.realPath(side.timeline.cwd ?? '', path)))
    return (
      shared.length === 0 || approvals.request({ tool: call.name, input: shared.join('\n'), conflict: true }, signal)
    )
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
    ownTools: recallTools(context, session, room),
    brief,
    briefAgain,
    isCrowded: () => isCrowded(room(), side.timeline),
    permit,
    approve({ tool, reason, callId }, signal) {
      const call = pendingCall(side.timeline, callId)
      return approvals.request({ tool, reason, input: call ? exactInputOf(call) : '' }, signal)
    },
  }
}

/** Calls that still run or wait for approval count too. */
function editedInCurrentTurn(host: Host, main: Timeline): Set<string> {
  const turn = main.turns.at(-1)
  const calls = !turn || turn.outcome ? [] : turn.steps.flatMap((step) => step.calls)
  return new Set(calls.flatMap((call) => call.paths.map((path) => host.realPath(main.workspace ?? '', path))))
}
