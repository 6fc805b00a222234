import type { AgentSpec, OwnTool, ToolReply } from '@side-assistant/assistant'
import { deniesTool } from '@side-assistant/protocol'
import { gateCalls } from './gate-calls.ts'
import type { McpMarks } from './mcp-marks.ts'
import { isWithheld, READ_ONLY_TOOLS } from './tool-names.ts'
import type { Agent, AgentContext, Context } from './types.ts'

/** Decides what the agent is offered and, separately, what may run: a model can call a tool that it was not offered. */
export function composeTools(ctx: Context, scope: AgentContext, agent: Agent, spec: AgentSpec, mcp: McpMarks): void {
  const isVouched = (name: string) => spec.ownTools.some((tool) => tool.name === name) || mcp.isReadOnly(name)
  const isHarmless = (name: string) => READ_ONLY_TOOLS.includes(name) || isVouched(name)
  const refusalOf = (name: string) => {
    if (deniesTool(spec.denyTools, name) || isWithheld(name)) return `${name} is not available to a side assistant`
    return spec.fullTools || isHarmless(name) ? undefined : `${name} is not available: this assistant is read-only`
  }
  scope.tools.guard(({ name }) => refusalOf(name))

  // `restrict` throws on a name that it does not know, and on Code Mode's `run_code`.
  const inherited = scope.tools.schemas(agent).flatMap(({ name }) => (name === 'run_code' ? [] : name))
  scope.tools.restrict(
    spec.fullTools ? { deny: inherited.filter(refusalOf) } : { allow: inherited.filter((name) => !refusalOf(name)) },
  )
  const isRefused = (name: string) => refusalOf(name) !== undefined
  // Not restricted, since the model can change while the agent is open. DSH refuses the call by itself.
  withholdLateTools(scope, (name) => isRefused(name) || (name === 'read_image' && !spec.takesImages()))
  for (const tool of spec.ownTools) if (!refusalOf(tool.name)) scope.tools.register(toDshTool(tool))
  gateCalls(ctx, scope, agent, spec, { isRefused, isVouched })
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
