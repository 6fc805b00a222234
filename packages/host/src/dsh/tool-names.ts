/** All that a read-only assistant has of DSH's tools. `skill` only returns a skill's text. */
export const READ_ONLY_TOOLS = ['read', 'read_image', 'grep', 'glob', 'skill']

/** We know what each of these does, and that it ends with its call or as a job. Any other asks first. */
export const KNOWN_TOOLS = new Set([
  ...READ_ONLY_TOOLS,
  ...['write', 'edit', 'str_replace_editor', 'bash', 'pwsh', 'run_code', 'working_directory'],
  ...['job_list', 'job_output', 'job_kill', 'todo_write', 'present', 'web_search', 'web_fetch'],
  ...['list_mcp_resources', 'list_mcp_resource_templates', 'read_mcp_resource'],
  ...['session_search', 'session_trace', 'session_event_search', 'session_event_trace', 'session_event_read'],
  ...['cordis_inspect_list', 'cordis_inspect_query', 'cordis_inspect_self'],
])

const WITHHELD = [
  // They wait for an answer in DSH's own view, which never shows this session, and so would hang the turn.
  /^(?:ask_user_question|exit_plan_mode)$/,
  // Another agent is outside our guards and approvals, and would outlive Stop and a switch of mode.
  /^(?:subagent.*|list_subagent_models|spawn_teammate|team_.*|workflow|ralph|send_message|(?:list|wait|interrupt)_agents?)$/,
  // DSH accepts a reminder from our sessions and stores its text, but never delivers to them.
  /^schedule_/,
  // A goal starts round after round that nobody has asked for.
  /^(?:create|update|get)_goal$/,
  // A terminal or a plugin runs on where the panel cannot show it.
  /^(?:terminal_.*|cordis_(?:define|undefine|run|stop))$/,
]

/** No approval would make it safe for a side assistant. */
export const isWithheld = (name: string): boolean => WITHHELD.some((pattern) => pattern.test(name))
