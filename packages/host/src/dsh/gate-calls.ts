import { isAbsolute, join, relative, resolve } from 'node:path'
import type { AgentSpec, ToolUse, UsedFile } from '@side-assistant/assistant'
import * as v from 'valibot'
import { isCredentialFile } from '../credential-files.ts'
import { filesMatching } from '../files-matching.ts'
import { locateFile } from './locate-file.ts'
import { sourcesIn, withoutLinesOf } from './printed-matches.ts'
import { KNOWN_TOOLS } from './tool-names.ts'
import type { Agent, AgentContext, Context, Execution } from './types.ts'

const FILE_TOOLS = new Set(['read', 'read_image', 'write', 'edit'])
const PATH_TOOLS = new Set(['grep', 'glob', 'str_replace_editor'])
const SHELLS = new Set(['bash', 'pwsh'])
const SEARCHES = /\b(?:[ef]?grep|rg|ag|findstr|select-string|sls)\b/i

const Text = v.fallback(v.optional(v.string()), undefined)
const Arguments = v.fallback(
  v.object({ file_path: Text, path: Text, command: Text, sandbox_permissions: Text, justification: Text }),
  {},
)
const Found = v.object({ matches: v.array(v.looseObject({ path: v.string() })) })

const REJECTED = 'the user rejected this call. Do not try another way to the same end; say what you needed'

/** Has the assistant judge each call, those nested in Code Mode too, and brings DSH's own approvals to the panel. */
export function gateCalls(
  ctx: Context,
  scope: AgentContext,
  agent: Agent,
  spec: AgentSpec,
  { isRefused, isVouched }: Record<'isRefused' | 'isVouched', (name: string) => boolean>,
): void {
  const running = new Map<string, { use: ToolUse; isApproved: boolean }>()

  /** What each running command names, and the credential files among it, on which the user has had their say. */
  const judged = new WeakMap<ToolUse, { paths: string[]; files: UsedFile[] }>()

  async function credentialsAt(root: string, paths: string[]): Promise<UsedFile[]> {
    const existing = (await Promise.all(paths.map((it) => filesMatching(root, it)))).flat()
    const files = (await Promise.all(existing.map((it) => locateFile(ctx, spec, root, it)))).flat()
    return files.filter(({ isCredential }) => isCredential)
  }

  async function useOf({ name, arguments: args, signal }: Execution): Promise<ToolUse> {
    const { file_path, path = '.', sandbox_permissions: sandbox, justification } = v.parse(Arguments, args)
    // As the tools do, which takes an agent whose folder has vanished back to its workspace.
    const cwd = (await ctx.get('workingDirectory')?.ensure(agent, signal)) ?? agent.session.header.cwd ?? process.cwd()
    const named = FILE_TOOLS.has(name) ? file_path : PATH_TOOLS.has(name) ? path : undefined
    const schema = scope.tools.schemas(agent).find((tool) => tool.name === name)
    // DSH offers a way out of the sandbox only on a tool that runs in it.
    const isSandboxed = KNOWN_TOOLS.has(name) && schema?.parameters?.properties?.sandbox_permissions !== undefined
    const use: ToolUse = {
      name,
      arguments: JSON.stringify(args),
      cwd,
      isKnown: KNOWN_TOOLS.has(name) || isVouched(name),
      isSandboxed,
      escalation: isSandboxed && sandbox && justification ? { sandbox, justification } : undefined,
      files: named === undefined ? [] : await locateFile(ctx, spec, cwd, named),
      async namesCredentials(paths) {
        const files = await credentialsAt(spec.workspace ?? cwd, paths)
        judged.set(use, { paths, files })
        return files.length > 0
      },
    }
    return use
  }

  // We ask by ourselves: DSH's `ask` is rejected unseen under the `never` policy of read-only and of full access.
  scope.on(
    'tools/pre-execute',
    async (execution, next) => {
      const decision = await next()
      if (isRefused(execution.name) || (decision.kind !== 'allow' && decision.kind !== 'ask')) return decision
      const use = await useOf(execution)
      const verdict = await spec.permit(use, execution.signal)
      if (verdict === 'rejected') return { kind: 'deny', reason: REJECTED }
      running.set(execution.callId, { use, isApproved: verdict === 'approved' })
      return decision
    },
    { prepend: true },
  )

  /** Which files a search reads is known only afterwards. What the user keeps back leaves no sign of having matched. */
  async function screened(execution: Execution, value: unknown): Promise<object | undefined> {
    const { matches } = v.parse(Found, value)
    const use = await useOf(execution)
    if (use.files.some(({ isCredential }) => isCredential)) return undefined
    // The search follows no link but the one that it was given.
    const isHeld = (path: string) =>
      use.files.some((root) =>
        isCredentialFile(resolve(root.real, relative(resolve(use.cwd, root.path), resolve(use.cwd, path)))),
      )
    const held = [...new Set(matches.map(({ path }) => path))].filter(isHeld)
    const files = (await Promise.all(held.map((path) => locateFile(ctx, spec, use.cwd, path)))).flat()
    if (held.length === 0 || (await spec.permit({ ...use, files }, execution.signal)) !== 'rejected') return undefined
    return { matches: matches.filter(({ path }) => !held.includes(path)) }
  }

  /** The same for a search in a shell, whose lines begin with their file's name. */
  async function screenedOutput(execution: Execution, use: ToolUse, value: unknown): Promise<unknown> {
    if (!SEARCHES.test(v.parse(Arguments, execution.arguments).command ?? '')) return undefined
    const { paths = [], files: named = [] } = judged.get(use) ?? {}
    const held = new Map<string, UsedFile[]>()
    for (const source of sourcesIn(value).filter((it) => isCredentialFile(resolve(use.cwd, it)))) {
      // It is relative to one of the folders that the command ran in.
      const places = [use.cwd, ...paths].map((folder) => (isAbsolute(source) ? source : join(folder, source)))
      const found = await credentialsAt(spec.workspace ?? use.cwd, [...new Set(places)])
      const unjudged = found.filter(({ real }) => !named.some((file) => file.real === real))
      if (unjudged.length > 0) held.set(source, unjudged)
    }
    if (held.size === 0) return undefined
    const search = { ...use, name: 'grep', escalation: undefined, files: [...held.values()].flat() }
    const verdict = await spec.permit(search, execution.signal)
    return verdict === 'rejected' ? withoutLinesOf(value, [...held.keys()]) : undefined
  }

  // Outermost, so that the tool's timeout does not run while the user decides, and before DSH spills the result.
  scope.on(
    'tools/execute',
    async (execution, next) => {
      const use = running.get(execution.callId)?.use
      const result = await next().finally(() => running.delete(execution.callId))
      if (result.isError) return result
      let value: unknown
      if (execution.name === 'grep') value = await screened(execution, result.value)
      else if (use && SHELLS.has(use.name)) value = await screenedOutput(execution, use, result.value)
      return value === undefined ? result : { ...result, value }
    },
    { prepend: true },
  )

  // Ahead of DSH's own answerer, which would claim the request for a view that nobody has open.
  scope.on(
    'approval/request',
    async ({ agent: asking, toolName, callId = '', reason, signal }, next) => {
      if (asking.id !== agent.id) return next()
      const call = running.get(callId)
      const use = call?.use.name === toolName ? call.use : undefined
      const isEscalation = use?.escalation !== undefined && reason?.endsWith(use.escalation.justification)
      // Our own question has shown it.
      if (isEscalation && call?.isApproved) return 'allowed-once'
      const request = { tool: toolName, use, reason: isEscalation ? undefined : reason }
      return (await spec.approve(request, signal)) ? 'allowed-once' : 'rejected'
    },
    { prepend: true },
  )
}
