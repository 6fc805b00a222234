import { mkdir, rm } from 'node:fs/promises'
import type { AgentSpec, Permission, SideAgent } from '@side-assistant/assistant'
import type { ModelChoice } from '@side-assistant/protocol'
import { isMissing } from '../if-missing.ts'
import { composePrompt } from './compose-prompt.ts'
import { composeTools } from './compose-tools.ts'
import { installModelSelection } from './install-model-selection.ts'
import { trackLeftJobs } from './left-jobs.ts'
import { lineageFor, mainSessionOf } from './lineage.ts'
import { awaitLastWrites, logFolderOf } from './log-folder.ts'
import { followMcpMarks, type McpMarks } from './mcp-marks.ts'
import { toUserMessage } from './messages.ts'
import { applyPermission, READ_ONLY } from './permissions.ts'
import { presetFor } from './presets.ts'
import { ifWorking, need } from './services.ts'
import { shapeRequests } from './shape-requests.ts'
import type { Agent, AgentContext, Context, Session } from './types.ts'

/** DSH offers every session as an `@` mention, under its first question unless it has a title. */
const NEUTRAL_TITLE = 'Side assistant'

/** The shell of the `minimal` preset, which lives from call to call and has no jobs. */
const isPersistentShell = (scope: AgentContext, agent: Agent, name: string) =>
  (name === 'bash' || name === 'pwsh') &&
  scope.tools.schemas(agent).some((tool) => tool.name === name && !tool.parameters?.properties?.workdir)

/** rc.8 fails to log the end of a turn that is stopped before the provider's first byte. */
function endOpenTurn(session: Session): void {
  const last = session.events?.findLast(({ type }) => type === 'turn/start' || type === 'turn/end')
  if (last?.type !== 'turn/start') return
  session.append('turn/end', { ...(last.data as object), reason: { kind: 'aborted', reason: { kind: 'user' } } })
}

export async function openAgent(ctx: Context, spec: AgentSpec): Promise<SideAgent> {
  const agents = need(ctx, 'agents', 'Answering')
  const sessions = need(ctx, 'sessions', 'Answering')
  const preset = await presetFor(ctx, spec)
  let selectModel: ((model: ModelChoice) => void) | undefined
  let mcp: McpMarks | undefined
  let applied: Permission = READ_ONLY
  let hasOpenShell = false

  const options = {
    agentOptions: { provider: spec.model.provider, model: spec.model.model },
    async setup(scope: AgentContext, given?: Agent) {
      const agent = given ?? scope.agent
      if (!agent || mainSessionOf(agent.session.header) !== spec.session) {
        throw new Error(`${spec.id} is not a side assistant of this session`)
      }
      await need(ctx, 'agentPresets', 'Answering').mount(scope, preset)
      // On every resume too: the values in the log stick.
      applyPermission(agent.session, applied)
      mcp = followMcpMarks(ctx, scope, agent, spec)
      await mcp.refresh()
      composeTools(ctx, scope, agent, spec, mcp)
      scope.on('tools/execute', (execution, next) => {
        hasOpenShell ||= isPersistentShell(scope, agent, execution.name)
        return next()
      })
      composePrompt(scope, agent, spec)
      shapeRequests(ctx, scope, spec)
      selectModel = installModelSelection(scope, agent)
    },
  }
  const meta = {
    ...lineageFor(spec.session),
    ...(spec.workspace && { cwd: spec.workspace }),
    ...(preset && { agentPreset: preset }),
  }
  const { agent, dispose } = spec.fresh
    ? await agents.create({ ...options, sessionId: spec.id, meta })
    : await agents.resume({ ...options, resumeSessionId: spec.id })
  // Empties the inbox, where a killed host may have left a question that would run first.
  agent.cancel({ kind: 'user' })
  if (!spec.isTitled) ifWorking(ctx, 'sessionTitle', (titles) => titles.rename(agent.session, NEUTRAL_TITLE))

  const moveTo = async (cwd: string) => ctx.get('workingDirectory')?.set(agent, cwd)
  const jobs = trackLeftJobs(ctx, agent, spec.onJobChange)
  let isStopped = false
  let isUnsaved = false
  function vanishedFolder() {
    const folder = isUnsaved ? logFolderOf(ctx, agent.session.header) : undefined
    return folder && isMissing(folder) ? folder : undefined
  }

  return {
    async run(message, { model, permission = READ_ONLY, cwd }) {
      selectModel?.(model)
      isStopped = false
      // If the folder is gone, DSH takes the main session back to its workspace too.
      if (cwd) await moveTo(cwd).catch(() => spec.workspace && moveTo(spec.workspace).catch(() => {}))
      await mcp?.refresh()
      if (isStopped) return
      if (permission.sandbox !== applied.sandbox || permission.approval !== applied.approval) {
        applyPermission(agent.session, permission)
        applied = permission
      }
      jobs.forgetEnded()
      agent.followup(toUserMessage(agent.session, message))
      await agent.whenIdle()
      if (isStopped) endOpenTurn(agent.session)
      if (isStopped) jobs.end()
      else jobs.adopt()
      // A turn that failed can strand the message in the inbox, and our queue already has it.
      agent.cancel({ kind: 'user' })
      isUnsaved = true
      await sessions.flush(agent.session)
      isUnsaved = false
    },
    stop() {
      isStopped = true
      agent.cancel({ kind: 'user' })
      jobs.end()
    },
    jobs: jobs.list,
    endJob: jobs.end,
    hasOpenShell: () => hasOpenShell,
    hasLostLog: async () => vanishedFolder() !== undefined,
    isBusy: () => isUnsaved || agent.status === 'running' || jobs.list().length > 0,
    async close() {
      const folder = vanishedFolder()
      if (!folder) return dispose()
      // DSH never gives up an id whose last events it could not write, so they get a place to go for a moment.
      await mkdir(folder, { recursive: true })
      await dispose()
      await awaitLastWrites(ctx, spec.id)
      await rm(folder, { recursive: true, force: true })
    },
  }
}
