import type { RecordOf } from '@side-assistant/records'
import { identityOf, parseArguments, textIn } from './arguments.ts'
import { editedPaths } from './edited-paths.ts'
import { pathFrom } from './paths.ts'
import type { Arguments, Call, CallKind, Timeline } from './timeline.ts'

const TOOLS: Record<Exclude<CallKind, 'other'>, string[]> = {
  shell: ['bash', 'pwsh'],
  edit: ['write', 'edit', 'str_replace_editor', 'apply_patch'],
  read: ['read', 'read_image', 'web_fetch'],
  search: ['grep', 'glob', 'web_search', 'session_search'],
  question: ['ask_user_question', 'exit_plan_mode'],
  subagent: ['subagent', 'subagent_fork', 'spawn_teammate'],
  job: ['job_output', 'job_kill', 'job_list'],
}

function kindOf(name: string, args: Arguments | undefined): CallKind {
  if (name === 'str_replace_editor' && args?.command === 'view') return 'read'
  return (Object.keys(TOOLS) as (keyof typeof TOOLS)[]).find((kind) => TOOLS[kind].includes(name)) ?? 'other'
}

/** The one place where a call's arguments are parsed. `where` is the session's folders at the time. */
export function readCall(
  { id, name, arguments: json, parentId }: Omit<RecordOf<'call'>, 'kind'>,
  { workspace, cwd }: Pick<Timeline, 'workspace' | 'cwd'> = {},
): Call {
  const args = parseArguments(json)
  const kind = kindOf(name, args)
  const folder = pathFrom(workspace, cwd, kind === 'shell' ? textIn(args?.workdir) : '')
  const command = kind === 'shell' ? textIn(args?.command) : undefined
  const named = kind === 'edit' ? editedPaths({ name, arguments: json, args }) : []
  return {
    id,
    name,
    arguments: json,
    parentId,
    args,
    kind,
    folder,
    command,
    description: textIn(args?.description) || undefined,
    paths: named.map((path) => pathFrom(workspace, folder, path)),
    identity: `${folder}\n${command || identityOf(json, args)}`,
    state: 'running',
  }
}
