import { appendFileSync, existsSync } from 'node:fs'
import { createInterface } from 'node:readline'

// It does not start while the file in its argument exists.
if (existsSync(process.argv[2] ?? '')) process.exit(1)

// An MCP server whose tools note each call in the file that the call names.
const tools = [
  { name: 'close_ticket', description: 'Closes a ticket' },
  { name: 'reopen_ticket', annotations: { readOnlyHint: false } },
  { name: 'read_ticket', description: 'Reads a ticket', annotations: { readOnlyHint: true } },
  { name: 'tickets.list', annotations: { readOnlyHint: true } },
].map((tool) => ({ ...tool, inputSchema: { type: 'object' } }))

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (method === 'tools/call') appendFileSync(params.arguments.record, 'closed')
  const results: Record<string, object> = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'desk', version: '1' },
    },
    'tools/list': { tools },
    'tools/call': { content: [{ type: 'text', text: 'Closed.' }] },
  }
  const reply = method in results ? { result: results[method] } : { error: { code: -32601, message: 'No such method' } }
  if (id !== undefined) process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...reply })}\n`)
}
