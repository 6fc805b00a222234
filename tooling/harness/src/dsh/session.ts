import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import * as v from 'valibot'
import { until } from '../until.ts'
import type { Rpc } from './rpc.ts'

const Event = v.looseObject({ type: v.string(), seq: v.number(), data: v.unknown() })
const History = v.object({ events: v.array(v.object({ event: Event })) })
const Row = v.looseObject({
  sessionId: v.string(),
  running: v.boolean(),
  blank: v.boolean(),
  origin: v.optional(v.string()),
  parentSessionId: v.optional(v.string()),
})
const Subagents = v.object({ entries: v.array(v.looseObject({ id: v.string() })) })
const Workspace = v.object({ workspace: v.object({ workspaceId: v.string() }) })
const CommandRun = v.object({ result: v.object({ kind: v.string(), text: v.optional(v.string()) }) })

export type SessionEvent = v.InferOutput<typeof Event>
export type SessionRow = v.InferOutput<typeof Row>
export type Permission = 'read-only' | 'workspace-write' | 'danger-full-access'

export interface SessionOptions {
  /** `standard`, `code` (which 0.2 calls `ptc`), `minimal` or `cordis`. */
  preset?: string
  /** Contents by relative path. */
  files?: Record<string, string>
  /** The workspace; a new scratch folder by default. */
  cwd?: string
}

export interface Session {
  id: string
  cwd: string
  /** Sends a message and returns once DSH has accepted it. */
  prompt(text: string): Promise<void>
  idle(): Promise<void>
  /** `prompt`, then `idle`. */
  run(text: string): Promise<void>
  /** The whole log. Reading it does not wake the agent. */
  events(): Promise<SessionEvent[]>
  /** Runs a slash command, such as `/compact`. */
  command(line: string): Promise<void>
  setPermission(preset: Permission): Promise<void>
  subagents(): Promise<{ id: string }[]>
}

export async function listSessions(rpc: Rpc): Promise<SessionRow[]> {
  return v.parse(v.object({ items: v.array(Row) }), await rpc('session.list')).items
}

export async function createSession(rpc: Rpc, cwd: string, { preset, files = {} }: SessionOptions): Promise<Session> {
  await mkdir(cwd, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true })
    await writeFile(join(cwd, path), content)
  }
  const { workspaceId } = v.parse(Workspace, await rpc('workspace.create', { path: cwd })).workspace
  const created = await rpc('session.create', { workspaceId, agentPreset: preset })
  const { sessionId } = v.parse(v.object({ sessionId: v.string() }), created)

  const session: Session = {
    id: sessionId,
    cwd,
    async prompt(text) {
      await rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
    },
    async idle() {
      const isIdle = (row: SessionRow) => row.sessionId === sessionId && !row.running
      await until(`${sessionId} to be idle`, async () => (await listSessions(rpc)).some(isIdle))
    },
    async run(text) {
      await session.prompt(text)
      await session.idle()
    },
    async events() {
      const history = await rpc('session.history', { sessionId, maxMessages: Number.MAX_SAFE_INTEGER })
      return v.parse(History, history).events.map(({ event }) => event)
    },
    async command(line) {
      const run = await rpc('commands/execute', { args: { agentId: sessionId, line, images: [] } })
      if (!run) throw new Error(`DSH has no command ${line}`)
      const { result } = v.parse(CommandRun, run)
      if (result.kind !== 'success') throw new Error(`${line} failed: ${result.text}`)
    },
    setPermission: (permission) => session.command(`/permission ${permission}`),
    subagents: async () => v.parse(Subagents, await rpc('subagent.list', { parentSessionId: sessionId })).entries,
  }
  return session
}
