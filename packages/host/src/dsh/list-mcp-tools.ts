import { setTimeout } from 'node:timers/promises'
import * as v from 'valibot'
import { need } from './services.ts'
import type { Context } from './types.ts'

/** A question waits for this. */
const TIMEOUT_MS = 15_000

const Strings = v.optional(v.record(v.string(), v.string()))
const Server = v.intersect([
  v.object({ serverName: v.string() }),
  v.variant('transport', [
    v.object({
      transport: v.literal('stdio'),
      command: v.string(),
      args: v.optional(v.array(v.string())),
      env: Strings,
      cwd: v.optional(v.string()),
    }),
    v.object({ transport: v.literal('streamable-http'), url: v.string(), headers: Strings }),
  ]),
])
export type McpServer = v.InferOutput<typeof Server>

export interface McpTool {
  name: string
  description?: string
  inputSchema?: object
  annotations?: { readOnlyHint?: unknown }
}

interface Transport {
  /** Only over HTTP, where closing tells the server nothing. */
  terminateSession?(): Promise<void>
}

interface Sdk {
  Client: new (
    info: object,
    options: object,
  ) => {
    connect(transport: object, options: object): Promise<void>
    listTools(page: object | undefined, options: object): Promise<{ tools: McpTool[]; nextCursor?: string }>
    close(): Promise<void>
  }
  StdioClientTransport: new (options: object) => Transport
  StreamableHTTPClientTransport: new (url: URL, options: object) => Transport
  scrubbedParentEnv(): Record<string, string>
}

const SDK = {
  current: ['@modelcontextprotocol/client', '@modelcontextprotocol/client/stdio'],
  rc8: ['index', 'stdio', 'streamableHttp'].map((name) => `@modelcontextprotocol/sdk/client/${name}.js`),
}

/** DSH's own copy, so that a server is reached as DSH reaches it. */
async function loadSdk(ctx: Context): Promise<Sdk> {
  const loader = need(ctx, 'loader', 'Listing MCP tools')
  const load = async (names: string[]) =>
    Object.assign({}, ...(await Promise.all([...names, '@deepseek-ai/dsh-subprocess'].map((it) => loader.import(it)))))
  return load(SDK.current).catch(() => load(SDK.rc8))
}

/** Those that DSH is configured with. */
export const mcpServersOf = (ctx: Context): McpServer[] =>
  [...ctx.registry.values()]
    .filter(({ name }) => name === 'mcp-client')
    .flatMap(({ fibers }) => [...fibers].flatMap(({ config }) => (v.is(Server, config) ? config : [])))

/** Opens a connection of its own, which for a local server starts a second process, and closes it again. */
export async function listMcpTools(ctx: Context, server: McpServer): Promise<McpTool[]> {
  const sdk = await loadSdk(ctx)
  const transport =
    server.transport === 'stdio'
      ? new sdk.StdioClientTransport({ ...server, env: { ...sdk.scrubbedParentEnv(), ...server.env } })
      : new sdk.StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers: server.headers } })
  const client = new sdk.Client({ name: 'dsh-side-assistant', version: '1' }, { versionNegotiation: { mode: 'auto' } })
  const options = { signal: AbortSignal.timeout(TIMEOUT_MS), timeout: TIMEOUT_MS }
  try {
    await client.connect(transport, options)
    const tools: McpTool[] = []
    let cursor: string | undefined
    do {
      const page = await client.listTools(cursor === undefined ? undefined : { cursor }, options)
      tools.push(...page.tools)
      cursor = page.nextCursor
    } while (cursor)
    return tools
  } finally {
    Promise.race([transport.terminateSession?.(), setTimeout(TIMEOUT_MS, 0, { ref: false })])
      .finally(() => client.close())
      .catch(() => {})
  }
}
