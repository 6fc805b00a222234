import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { AgentSpec } from '@side-assistant/assistant'
import { deniesTool as matches, messageOf } from '@side-assistant/protocol'
import { listMcpTools, type McpServer, type McpTool, mcpServersOf } from './list-mcp-tools.ts'
import type { Agent, AgentContext, Context, ToolDefinition } from './types.ts'

const NAME_CHARS = 64
const HASH_CHARS = 12

type Spec = Pick<AgentSpec, 'mcpServers' | 'denyTools' | 'onMcpListing'>
type Listed = McpTool & { serverName: string }

/**
 * The full names under which a tool is marked, by DSH's definition of it. DSH replaces that when the server restarts or
 * changes its list.
 */
const marks = new WeakMap<ToolDefinition, string[]>()

const fullName = (server: string, tool: string) => `mcp__${server}__${tool}`

/** A second copy of a server need not be in the state of the first. */
const isSame = ({ description = '', inputSchema }: McpTool, definition: ToolDefinition) =>
  description === definition.description && isDeepStrictEqual(inputSchema, definition.parameters)

/** What DSH calls a server's tool. */
function offeredName(server: string, tool: string): string {
  const name = fullName(server, tool)
  if (/^[\w-]+$/.test(name) && name.length <= NAME_CHARS) return name
  const hash = createHash('sha256').update(`${server}\0${tool}`).digest('hex').slice(0, HASH_CHARS)
  return `${name.replace(/[^\w-]/g, '_').slice(0, NAME_CHARS - HASH_CHARS - 1)}_${hash}`
}

export type McpMarks = ReturnType<typeof followMcpMarks>

/**
 * Which tools of the allowed servers are marked read-only. DSH drops the mark when it registers a tool, on 0.2.1 as on
 * rc.8, so the server is asked for its list once more. A tool counts as unmarked until that has worked.
 */
export function followMcpMarks(ctx: Context, scope: AgentContext, agent: Agent, spec: Spec) {
  /** Not asked again while this agent is open, or each question would wait for them. */
  const failed = new Set<string>()

  /**
   * DSH does not say whose a tool is. `mcp__a__b__c` can be of `a` or of `a__b`, and two presets can each have an `a`.
   * Empty unless all that it can be of are allowed.
   */
  function ownersOf(name: string): McpServer[] {
    if (spec.mcpServers.length === 0) return []
    const owners = mcpServersOf(ctx).filter(({ serverName }) => name.startsWith(`mcp__${serverName}__`))
    return owners.every(({ serverName }) => matches(spec.mcpServers, serverName)) ? owners : []
  }

  async function list(server: McpServer): Promise<Listed[] | undefined> {
    const { serverName } = server
    if (failed.has(serverName)) return undefined
    try {
      const tools = await listMcpTools(ctx, server)
      spec.onMcpListing(serverName)
      return tools.map((tool) => ({ ...tool, serverName }))
    } catch (error) {
      failed.add(serverName)
      spec.onMcpListing(serverName, messageOf(error))
      return undefined
    }
  }

  async function refresh(): Promise<void> {
    const listings = new Map<McpServer, ReturnType<typeof list>>()
    const listOnce = (server: McpServer) => listings.get(server) ?? listings.set(server, list(server)).get(server)
    async function learn({ name }: { name: string }) {
      const definition = scope.tools.get(name, agent)
      const owners = ownersOf(name)
      if (!definition || marks.has(definition) || owners.length === 0 || matches(spec.denyTools, name)) return
      const lists = await Promise.all(owners.map(listOnce))
      if (lists.includes(undefined)) return
      const claims = lists.flatMap((tools = []) => tools.filter((it) => offeredName(it.serverName, it.name) === name))
      const isMarked = claims.every((tool) => isSame(tool, definition) && tool.annotations?.readOnlyHint === true)
      marks.set(definition, isMarked ? claims.map((tool) => fullName(tool.serverName, tool.name)) : [])
    }
    if (spec.mcpServers.length > 0) await Promise.all(scope.tools.schemas(agent).map(learn))
  }

  return {
    refresh,
    isReadOnly(name: string): boolean {
      const definition = ownersOf(name).length > 0 && scope.tools.get(name, agent)
      const names = (definition && marks.get(definition)) || []
      // The user knows a tool by the name that its server gives it, which DSH may have changed.
      return names.length > 0 && !names.some((it) => matches(spec.denyTools, it))
    },
  }
}
