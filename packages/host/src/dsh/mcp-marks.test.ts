import { expect, test, vi } from 'vitest'
import type { McpTool } from './list-mcp-tools.ts'
import { followMcpMarks } from './mcp-marks.ts'
import type { Agent, AgentContext } from './types.ts'

const marked = (name: string, readOnlyHint = true): McpTool => ({
  name,
  inputSchema: {},
  annotations: { readOnlyHint },
})

/** DSH with these servers, which has registered the tools that are `offered`. */
function dshWith(servers: [name: string, tools: McpTool[]][], offered: string[]) {
  const calls: string[] = []
  class Transport {
    readonly tools: McpTool[] | undefined
    constructor({ port }: URL) {
      this.tools = servers[Number(port)]?.[1]
    }
    terminateSession = async () => void calls.push('terminate')
  }
  class Client {
    #transport: Transport | undefined
    async connect(transport: Transport) {
      calls.push('connect')
      this.#transport = transport
    }
    listTools = async () => ({ tools: this.#transport?.tools })
    close = async () => void calls.push('close')
  }
  const fibers = servers.map(([serverName], index) => ({
    config: { serverName, transport: 'streamable-http', url: `http://unreached.invalid:${index}` },
  }))
  const definitions = offered.map((name) => ({ name, description: '', parameters: {} }))
  const scope = {
    registry: { values: () => [{ name: 'mcp-client', fibers }] },
    get: () => ({ import: async () => ({ Client, StreamableHTTPClientTransport: Transport }) }),
    tools: { schemas: () => definitions, get: (name: string) => definitions.find((it) => it.name === name) },
  } as unknown as AgentContext

  async function readOnlyWith(mcpServers: string[], denyTools: string[] = []) {
    const marks = followMcpMarks(scope, scope, {} as Agent, { mcpServers, denyTools, onMcpListing() {} })
    await marks.refresh()
    return offered.filter(marks.isReadOnly)
  }
  return { calls, readOnlyWith }
}

test('allowing a server does not allow one whose name begins with its own', async () => {
  const names = ['mcp__desk__read', 'mcp__desk__admin__keys']
  const { readOnlyWith } = dshWith(
    [
      ['desk__admin', [marked('keys')]],
      ['desk', [marked('read')]],
    ],
    names,
  )
  expect(await readOnlyWith(['desk__admin'])).toEqual([])
  expect(await readOnlyWith(['desk*'])).toEqual(names)
  expect(await readOnlyWith(['desk'])).toEqual(['mcp__desk__read'])
})

test('one server’s mark does not count for another’s tool of the same name', async () => {
  const nested = dshWith(
    [
      ['desk__admin', [marked('sql', false)]],
      ['desk', [marked('admin__sql')]],
    ],
    ['mcp__desk__admin__sql'],
  )
  expect([await nested.readOnlyWith(['desk']), await nested.readOnlyWith(['*'])]).toEqual([[], []])
  const twins = dshWith(
    [
      ['db', [marked('sql', false)]],
      ['db', [marked('sql')]],
    ],
    ['mcp__db__sql'],
  )
  expect(await twins.readOnlyWith(['db'])).toEqual([])
})

test.each([{ inputSchema: { required: ['a'] } }, { description: 'Only selects' }])(
  'a mark does not count if the second copy lists the tool with %j',
  async (difference) => {
    const { readOnlyWith } = dshWith([['db', [{ ...marked('sql'), ...difference }]]], ['mcp__db__sql'])
    expect(await readOnlyWith(['db'])).toEqual([])
  },
)

test('a tool that DSH has renamed is denied by the name that its server gives it', async () => {
  const { readOnlyWith } = dshWith([['desk', [marked('keys.list')]]], ['mcp__desk__keys_list_c2a87ae48ddd'])
  expect(await readOnlyWith(['desk'])).toHaveLength(1)
  expect(await readOnlyWith(['desk'], ['*keys.list'])).toEqual([])
})

test('a server is listed once for all its tools, and its session is ended', async () => {
  const { readOnlyWith, calls } = dshWith([['db', [marked('a'), marked('b')]]], ['mcp__db__a', 'mcp__db__b'])
  await readOnlyWith(['db'])
  await readOnlyWith(['db'])
  await vi.waitFor(() => expect(calls).toEqual(['connect', 'terminate', 'close']))
})
