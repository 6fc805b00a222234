import { PATH_RULES } from '@side-assistant/protocol'

// Loaded with the views that use it, and not with the page.

export const en = {
  thisSession: 'This session',
  untitled: 'A session',
  moreNews: (count: number) => `and ${count} more`,
  markAllSeen: 'Mark all as seen',
  heading: 'Alerts',
  title: 'What to tell you about',
  intro: 'You are told when any session waits, fails, stalls or finishes. Rules add actions and files to that.',
  actions: 'Actions',
  actionsHint: 'You are told after the command has run. A rule stops nothing.',
  paths: 'Files',
  pathsHint:
    'One pattern a line, as in .gitignore. It sees edit tools and commands such as rm, but not what other commands or subagents write.',
  withoutPreload:
    'Read ahead is off in the settings, so without notifications only sessions that have an assistant are followed.',
  badLine: (line: number, why: string) => `Line ${line}: ${why}`,
  faults: {
    long: `use at most ${PATH_RULES.chars} characters.`,
    wildcards: `use at most ${PATH_RULES.wildcards} wildcards.`,
    outside: 'write the path from the workspace, such as src/db/**.',
    backslash: 'put / between folders, and not \\.',
    several: 'put each pattern on a line of its own.',
    bracket: 'close the [ with a ].',
  },
  tooMany: `Use at most ${PATH_RULES.count} patterns.`,
  cancel: 'Cancel',
  save: 'Save',
}

export const zh: typeof en = {
  thisSession: '当前会话',
  untitled: '一个会话',
  moreNews: (count) => `另有 ${count} 条`,
  markAllSeen: '全部标为已读',
  heading: '提醒',
  title: '提醒规则',
  intro: '任何会话等待、失败、卡住或完成时都会提醒你。用规则还可以关注操作和文件。',
  actions: '操作',
  actionsHint: '命令执行之后才提醒，规则不会拦下任何操作。',
  paths: '文件',
  pathsHint: '每行一个模式，写法同 .gitignore。能看到编辑工具和 rm 之类的命令，看不到其他命令或子智能体写入的文件。',
  withoutPreload: '设置里关闭了提前读取，所以不开通知时，只跟踪已有助手的会话。',
  badLine: (line, why) => `第 ${line} 行：${why}`,
  faults: {
    long: `最多 ${PATH_RULES.chars} 个字符。`,
    wildcards: `最多 ${PATH_RULES.wildcards} 个通配符。`,
    outside: '请从工作区写起，例如 src/db/**。',
    backslash: '文件夹之间请用 /，不要用 \\。',
    several: '每个模式请单独写一行。',
    bracket: '[ 缺少对应的 ]。',
  },
  tooMany: `最多 ${PATH_RULES.count} 个模式。`,
  cancel: '取消',
  save: '保存',
}
