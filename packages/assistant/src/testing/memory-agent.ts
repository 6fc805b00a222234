import type { AgentSpec, Message, SideAgent, ToolUse } from '../host.ts'
import type { MemoryLog } from './memory-log.ts'

export const WORKSPACE = '/workspace'

/** One request to the model. */
export interface Asked {
  spec: AgentSpec
  briefing: string
  message: Message
  using: Parameters<SideAgent['run']>[1]
  signal: AbortSignal
  /** Shows text ahead of the whole reply. */
  stream(text: string): void
}

/** A write asks for a wider sandbox. */
export interface FileCall {
  name: 'read' | 'write'
  args: { file_path: string; content?: string; sandbox_permissions?: string; justification?: string }
}

interface Surroundings {
  log(session: string): MemoryLog
  /** Contents by path. */
  workspace: Map<string, string>
  asked: Asked[]
  reply(asked: Asked): Promise<string | FileCall> | string | FileCall
}

/** DSH's loop, with two tools: requests and calls take turns until the model answers in words. */
export async function runTurn(world: Surroundings, turn: Omit<Asked, 'briefing' | 'stream'>): Promise<void> {
  const { spec, message, signal } = turn
  const log = world.log(spec.id)
  log.startTurn()
  const briefing = (await spec.brief(true)) ?? ''
  log.startStep()
  log.say({ human: false, parts: [briefing] })
  log.say(message)
  const stopped = new Promise<string>((resolve) => signal.addEventListener('abort', () => resolve('')))
  try {
    for (;;) {
      const asked = { ...turn, briefing, stream: (text: string) => log.stream(text) }
      world.asked.push(asked)
      signal.throwIfAborted()
      const reply = await Promise.race([stopped, world.reply(asked)])
      signal.throwIfAborted()
      if (typeof reply === 'string') {
        log.finishStep({ text: reply })
        return log.endTurn()
      }
      log.reply({})
      const finish = log.call(reply.name, reply.args)
      const output = await execute(reply, asked, world.workspace)
      finish(output ?? 'The call was rejected.', output === undefined)
      log.append('step/end')
      signal.throwIfAborted()
      log.startStep()
    }
  } catch (error) {
    log.endTurn(
      signal.aborted ? { kind: 'aborted' } : { kind: 'error', error: { message: String(error), code: 'AUTH' } },
    )
  }
}

/** Undefined if it was not let run. */
async function execute({ name, args }: FileCall, { spec, signal }: Asked, workspace: Map<string, string>) {
  const { file_path: path, content = '', sandbox_permissions: sandbox, justification = '' } = args
  const text = async () => workspace.get(path) ?? ''
  const use: ToolUse = {
    name,
    arguments: JSON.stringify(args),
    cwd: WORKSPACE,
    isKnown: true,
    isSandboxed: name === 'write',
    escalation: sandbox ? { sandbox, justification } : undefined,
    files: [{ path, real: `${WORKSPACE}/${path}`, place: 'workspace', isCredential: path === '.env', text }],
    namesCredentials: async () => false,
  }
  const verdict = await spec.permit(use, signal)
  if (verdict === 'rejected') return undefined
  if (name === 'read') return text()
  if (verdict === 'free' && !(await spec.approve({ tool: name, use }, signal))) return undefined
  workspace.set(path, content)
  return 'Written.'
}
