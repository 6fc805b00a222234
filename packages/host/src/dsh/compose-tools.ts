import type { AgentSpec, OwnTool, ToolReply } from '@side-assistant/assistant'
import { deniesTool } from '@side-assistant/protocol'
import type { Agent, AgentContext } from './types.ts'

const READ_ONLY_TOOLS = ['read', 'grep', 'glob']

/** They wait for an answer in DSH's own view, which never shows this session, and so would hang the turn. */
const INTERACTIVE_TOOLS = ['ask_user_question', 'exit_plan_mode']

/** An agent that these start would be outside our guards and approvals, and would outlive Stop and a switch of mode. */
const DELEGATING_TOOLS = /^(?:subagent.*|spawn_teammate|team_.*|workflow|ralph|(?:list|wait|interrupt)_agents?)$/

/** DSH accepts a reminder from our sessions, but never delivers to them. */
const REMINDER_TOOLS = /^schedule_/

/** Decides what the agent is offered and, separately, what may run: a model can call a tool that it was not offered. */
export function composeTools(scope: AgentContext, agent: Agent, spec: AgentSpec): void {
  const denied = [...INTERACTIVE_TOOLS, ...spec.denyTools]
  const harmless = new Set([...READ_ONLY_TOOLS, ...spec.ownTools.map(({ name }) => name)])
  const refusalOf = (name: string) => {
    if (deniesTool(denied, name) || DELEGATING_TOOLS.test(name) || REMINDER_TOOLS.test(name))
      return `${name} is not available to a side assistant`
    return spec.fullTools || harmless.has(name) ? undefined : `${name} is not available: this assistant is read-only`
  }
  scope.tools.guard(({ name }) => refusalOf(name))

  // `restrict` throws on a name that it does not know, and on Code Mode's `run_code`.
  const inherited = scope.tools.schemas(agent).flatMap(({ name }) => (name === 'run_code' ? [] : name))
  scope.tools.restrict(
    spec.fullTools ? { deny: inherited.filter(refusalOf) } : { allow: inherited.filter((name) => !refusalOf(name)) },
  )
  withholdLateTools(scope, (name) => refusalOf(name) !== undefined)
  for (const tool of spec.ownTools) if (!refusalOf(tool.name)) scope.tools.register(toDshTool(tool))
  if (spec.fullTools) askInPanel(scope, agent, spec)
}

/** DSH 0.2 gives an agent some tools of its own once it exists, such as `subagent`, and `restrict` passes over those. */
function withholdLateTools(scope: AgentContext, isRefused: (name: string) => boolean): void {
  scope.on('system-prompt/assemble', async (_assembly, _context, next) => {
    const assembly = await next()
    return {
      ...assembly,
      tools: assembly.tools?.filter(({ name }) => !isRefused(name)),
      sections: assembly.sections.filter(
        ({ name }) => !(name.startsWith('tool:') && isRefused(name.slice('tool:'.length))),
      ),
    }
  })
}

const toDshTool = ({ run, ...definition }: OwnTool) => ({
  ...definition,
  output: {
    schema: { type: 'object' },
    render: (_input: unknown, { text, images }: ToolReply) => [
      { type: 'text', text },
      ...images.map((attachment) => ({ type: 'image', attachment })),
    ],
  },
  // DSH takes only JSON, which has no undefined.
  execute: async (input: unknown) => JSON.parse(JSON.stringify(await run(input))),
})

function askInPanel(scope: AgentContext, agent: Agent, spec: AgentSpec): void {
  // We ask by ourselves: DSH's `ask` is rejected unseen under the `never` policy that goes with full access.
  scope.on('tools/pre-execute', async (execution, next) => {
    const use = { name: execution.name, arguments: JSON.stringify(execution.arguments) }
    if (await spec.permit(use, execution.signal)) return next()
    return { kind: 'deny', reason: 'the user rejected this edit, because the main agent is changing that file' }
  })
  // Ahead of DSH's own answerer, which would claim the request for a view that nobody has open.
  scope.on(
    'approval/request',
    async ({ agent: asking, toolName, callId, reason, signal }, next) => {
      if (asking.id !== agent.id) return next()
      return (await spec.approve({ tool: toolName, callId, reason }, signal)) ? 'allowed-once' : 'rejected'
    },
    { prepend: true },
  )
}
