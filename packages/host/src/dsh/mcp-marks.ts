import { createHash } from 'node:crypto'
import { deniesTool as matches, messageOf } from '@side-assistant/protocol'
import { listMcpTools, type McpServer, mcpServersOf } from './list-mcp-tools.ts'
import type { Agent, AgentContext, Context } from './types.ts'

const NAME_CHARS = 64
const HASH_CHARS = 12

/** By DSH's definition of a tool, which it replaces when the server restarts or changes its list. */
const marks = new WeakMap<object, boolean>()

/** What DSH calls a server's tool. */
function offeredName(server: string, tool: string): string {
  const name = `mcp__${server}__${tool}`
  if (/^[\w-]+$/.test(name) && name.length <= NAME_CHARS) return name
  const hash = createHash('sha256').update(`${server}\0${tool}`).digest('hex').slice(0, HASH_CHARS)
  return `${name.replace(/[^\w-]/g, '_').slice(0, NAME_CHARS - HASH_CHARS - 1)}_${hash}`
}

export type McpMarks = ReturnType<typeof followMcpMarks>

/**
 * Which tools of the `allowed` servers are marked read-only. DSH drops the mark when it registers a tool, on 0.2.1 as on
 * rc.8, so the server is asked for its list once more. A tool counts as unmarked until that has worked.
 */
export function followMcpMarks(ctx: Context, scope: AgentContext, agent: Agent, allowed: string[]) {
  /** Not asked again while this agent is open, or each question would wait for them. */
  const failed = new Set<string>()
  const definitionOf = (name: string) => scope.tools.get(name, agent)
  const servers = () =>
    allowed.length === 0 ? [] : mcpServersOf(ctx).filter(({ serverName }) => matches(allowed, serverName))
  const isOf = ({ serverName }: McpServer, name: string) => name.startsWith(`mcp__${serverName}__`)

  async function learn(server: McpServer): Promise<void> {
    const { serverName } = server
    const names = scope.tools.schemas(agent).flatMap(({ name }) => (isOf(server, name) ? name : []))
    const unknown = names.flatMap((name) => definitionOf(name) ?? []).filter((it) => !marks.has(it))
    if (unknown.length === 0 || failed.has(serverName)) return
    try {
      const listed = await listMcpTools(ctx, server)
      for (const definition of unknown) {
        const tool = listed.find(({ name }) => offeredName(serverName, name) === definition.name)
        const isSame = (tool?.description ?? '') === definition.description
        marks.set(definition, isSame && tool?.annotations?.readOnlyHint === true)
      }
    } catch (error) {
      failed.add(serverName)
      ctx.logger.warn(`side-assistant: Listing the tools of the MCP server ${serverName}: ${messageOf(error)}`)
    }
  }

  return {
    refresh: () => Promise.all(servers().map(learn)),
    isReadOnly(name: string): boolean {
      const definition = servers().some((server) => isOf(server, name)) && definitionOf(name)
      return definition ? marks.get(definition) === true : false
    },
  }
}
