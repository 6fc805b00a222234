import { EFFORTS } from '@side-assistant/protocol'

export const en = {
  settingsTitle: 'Settings',
  save: 'Save',
  saved: 'Saved',
  reset: 'Reset to defaults',
  undoReset: 'Undo reset',
  badSetting: (title: string, rule: string) => `“${title}” must be ${rule}.`,
  unknownSetting: 'There is no such setting.',
  ignoredSetting: {
    config: (key: string) => `${key} in the plugin’s config is ignored.`,
    saved: (key: string) => `${key} in settings.json is ignored.`,
  },
  unlistedServer: (name: string, cause: string) =>
    `The tools of the MCP server ${name} could not be listed, so read-only assistants have none of them. Check that it can run twice at once, then ask a new assistant. (${cause})`,
  /** For each: its name, what it does, and what it must be. */
  settings: {
    label: ['Name', 'Shown on the button and the panel.', 'text of at most 60 characters'],
    opener: [
      'Opening question',
      'Sent when a new assistant opens. Leave it empty to send nothing.',
      'text of at most 4,000 characters',
    ],
    persona: [
      'Rules',
      'The system prompt of every assistant. Leave it empty for the built-in one.',
      'text of at most 50,000 characters',
    ],
    mcpServers: [
      'MCP servers for read-only assistants',
      'They may use the tools that these servers mark read-only, without asking. Separate the names with commas. A local server is started once more, briefly, to read its marks.',
      'up to 500 names of at most 200 characters',
    ],
    denyTools: [
      'Denied tools',
      'Never offered or run. Separate the names with commas. * stands for any characters.',
      'up to 500 names of at most 200 characters',
    ],
    reasoningEffort: [
      'Reasoning effort',
      'An effort such as off or high, or inherit to follow the main session. If empty, the one last picked, at first off.',
      `one of ${EFFORTS.join(', ')}`,
    ],
    preload: ['Read ahead', 'Read the main session before the first question. This calls no model.', 'true or false'],
    memoryMb: [
      'Memory limit',
      'The megabytes of DSH’s memory in which sessions and file snapshots are kept.',
      'a whole number from 16 to 4,000',
    ],
    history: ['Main session history', 'How much of the past a new assistant is told.', 'digest, transcript or none'],
    mirrorMaxChars: [
      'Verbatim budget',
      'The most characters of history that are given verbatim.',
      'a whole number from 1,000 to 2,000,000',
    ],
  },
}

export const zh: typeof en = {
  settingsTitle: '设置',
  save: '保存',
  saved: '已保存',
  reset: '恢复默认',
  undoReset: '撤销恢复',
  badSetting: (title, rule) => `“${title}”必须是${rule}。`,
  unknownSetting: '没有这项设置。',
  ignoredSetting: {
    config: (key) => `已忽略插件配置中的 ${key}。`,
    saved: (key) => `已忽略 settings.json 中的 ${key}。`,
  },
  unlistedServer: (name, cause) =>
    `无法列出 MCP 服务器 ${name} 的工具，只读助手暂时用不了它们。请确认它能同时运行两份，再新建助手提问。（${cause}）`,
  settings: {
    label: ['名称', '显示在按钮和面板上。', '不超过 60 个字符的文字'],
    opener: ['开场问题', '新建助手时自动发出。留空则不发送。', '不超过 4,000 个字符的文字'],
    persona: ['规则', '每个助手的系统提示词。留空则使用内置的。', '不超过 50,000 个字符的文字'],
    mcpServers: [
      '只读助手可用的 MCP 服务器',
      '这些服务器标为只读的工具可以直接使用，不再询问。多个名称用逗号分隔。为了读取标记，本地服务器会被短暂地再启动一次。',
      '至多 500 个名称，每个不超过 200 个字符',
    ],
    denyTools: [
      '禁用的工具',
      '不会提供，也不会执行。多个名称用逗号分隔，* 代表任意字符。',
      '至多 500 个名称，每个不超过 200 个字符',
    ],
    reasoningEffort: [
      '推理强度',
      '如 off 或 high；填 inherit 则跟随主会话；留空则沿用上次所选，最初为 off。',
      `以下之一：${EFFORTS.join('、')}`,
    ],
    preload: ['提前读取', '在第一次提问前先读好主会话，不调用模型。', ' true 或 false'],
    memoryMb: ['内存上限', '保留会话和文件快照最多占用 DSH 多少 MB 内存。', ' 16 到 4,000 之间的整数'],
    history: ['主会话历史', '新助手能知道多少之前的内容。', ' digest、transcript 或 none'],
    mirrorMaxChars: ['原文字数上限', '按原文提供历史时最多给多少个字符。', ' 1,000 到 2,000,000 之间的整数'],
  },
}
