// Apart from the other words, so that they load with the Run view.
import type { CheckRow } from '@side-assistant/protocol'
import { byLanguage } from '../../../text/by-language.ts'
import { counted } from '../../../text/counted.ts'

type Check = CheckRow['results'][number]

const en = {
  ranges: { run: 'Whole run', turn: 'Last turn', away: 'Time away' },
  range: 'Range',
  copy: 'Copy as Markdown',
  sections: {
    standing: 'Now',
    outline: 'Outline',
    instructions: 'Your instructions',
    failures: 'Still failing',
    checks: 'Checks',
    actions: 'Hard to take back',
    todos: 'Todos',
    subagents: 'Subagents',
    jobs: 'Background jobs',
  },
  changedFiles: 'Changed files',
  showEarlier: (count: number) => `Show ${count} earlier`,
  showMore: (count: number) => `Show ${count} more`,
  notListed: (count: number) => `${count} earlier not listed.`,
  stepsOf: (from: number, to: number) => (from === to ? `step ${from}` : `steps ${from}–${to}`),

  steps: 'Steps',
  turns: (count: number) => counted(count, 'turn'),
  time: 'Time in steps',
  since: (time: string) => `from ${time}`,
  tokens: 'Tokens',
  unknown: 'Not logged',
  tokenSplit: (cached: string, output: string) => `${cached} cached · ${output} out`,
  without: (steps: number, hasSubagents: boolean) =>
    [steps > 0 && counted(steps, 'step'), hasSubagents && 'subagents']
      .filter(Boolean)
      .join(' and ')
      .replace(/^./, 'without $&'),

  filesEdited: (count: number) => `${counted(count, 'file')} edited`,
  attached: (count: number) => counted(count, 'attachment'),
  saidAs: { scheduled: 'Scheduled', answer: 'Your answer' },
  checked: (kind: Check['kind'], outcome: Check['outcome']): string =>
    `${{ test: 'Tests', build: 'Build', lint: 'Lint' }[kind]}${outcome === 'unknown' ? ', result unclear' : ` ${outcome}`}`,
  exitCode: (code: number) => `exit code ${code}`,
  worked: { true: 'worked', false: 'failed', undefined: 'outcome unknown' },
  todoStates: { completed: 'Done', in_progress: 'In progress', pending: 'Open' },
  jobStates: {
    running: 'Running',
    passed: 'Finished',
    failed: 'Failed',
    stopped: 'Stopped',
    unknown: 'Its end is not known',
  },

  fileKinds: { added: 'added', modified: 'modified', deleted: 'deleted', moved: 'moved', written: 'new or modified' },
  noChanges: 'No changes found.',
  filesNotRead: 'They had not been read when this was copied.',
  moreFiles: (count: number) => `And ${counted(count, 'more file')}.`,
  editedIn: (count: number) => `edited in ${count} steps`,
  against: (commit = '') => ({
    snapshot: 'Compared with the files as they were then, whoever changed them.',
    earlier: 'No exact record of that moment: earlier changes may show, and a deleted file may be missed.',
    commit: `No record of that moment: listed by file times and compared with commit ${commit}. Earlier uncommitted changes may show, and a deleted file may be missed.`,
    times: 'No record of that moment: listed by file times. Deleted files are not seen.',
    log: 'The workspace is too large or cannot be read. Edits by subagents or through the shell are not seen.',
  }),
  ignoredFiles: 'Ignored files show only if an edit tool changed them.',
  unseenFolders:
    'The same holds for submodules, nested repositories and whatever is outside the workspace, also behind a link.',
  noDiff: {
    binary: 'A binary file.',
    large: 'Over 1 MB, so not compared.',
    filtered: 'Git stores it through a filter, so it is not compared.',
    'not-kept': 'Its earlier text is not known.',
    permissions: 'Only its permissions differ.',
    endings: 'Only line endings differ.',
    same: 'Its content is the same.',
    empty: 'An empty file.',
  },
  earlierEdits: (count: number) => `Edits in ${counted(count, 'earlier step')} not shown.`,
  ask: {
    alert: 'What has gone wrong for the main agent, and what should I do?',
    instruction: (step: number) => `Has the agent done what I told it at step ${step}?`,
    failure: (step: number) => `Why did the call at step ${step} fail, and does that still matter?`,
    check: (step: number) => `What did the check at step ${step} cover, and what does its result show?`,
    action: (step: number) => `What did step ${step} do that is hard to take back, why, and can it be undone?`,
    todo: (number: number) => `How far has the agent got with todo ${number} of its list?`,
    subagent: (number: number, step: number) =>
      `What was subagent #${number} of step ${step} asked, and what has it done?`,
    job: (step: number) => `How has the background job of step ${step} gone?`,
    file: (path: string) => `What changed in the file ${path}, and why?`,
  },
}

export type RunText = typeof en

const zh: RunText = {
  ranges: { run: '整个任务', turn: '最近一轮', away: '离开期间' },
  range: '范围',
  copy: '复制为 Markdown',
  sections: {
    standing: '当前',
    outline: '概要',
    instructions: '你的指示',
    failures: '仍未解决的失败',
    checks: '检查',
    actions: '难以撤销的操作',
    todos: '待办',
    subagents: '子智能体',
    jobs: '后台任务',
  },
  changedFiles: '改动的文件',
  showEarlier: (count) => `显示更早的 ${count} 项`,
  showMore: (count) => `显示其余 ${count} 项`,
  notListed: (count) => `更早的 ${count} 项未列出。`,
  stepsOf: (from, to) => `第 ${from === to ? from : `${from}–${to}`} 步`,

  steps: '步数',
  turns: (count) => `${count} 轮`,
  time: '各步用时',
  since: (time) => `${time} 起`,
  tokens: 'Token',
  unknown: '没有记录',
  tokenSplit: (cached, output) => `缓存 ${cached} · 输出 ${output}`,
  without: (steps, hasSubagents) =>
    [steps > 0 && `其中 ${steps} 步`, hasSubagents && '子智能体'].filter(Boolean).join('和').replace(/^./, '不含$&'),

  filesEdited: (count) => `编辑了 ${count} 个文件`,
  attached: (count) => `${count} 个附件`,
  saidAs: { scheduled: '定时发送', answer: '你的回答' },
  checked: (kind, outcome) =>
    `${{ test: '测试', build: '构建', lint: '代码检查' }[kind]}${{ passed: '通过', failed: '失败', unknown: '结果不明' }[outcome]}`,
  exitCode: (code) => `退出码 ${code}`,
  worked: { true: '成功', false: '失败', undefined: '结果不明' },
  todoStates: { completed: '已完成', in_progress: '进行中', pending: '未开始' },
  jobStates: { running: '运行中', passed: '已完成', failed: '失败', stopped: '已停止', unknown: '不知道是否结束' },

  fileKinds: { added: '新增', modified: '修改', deleted: '删除', moved: '移动', written: '新增或修改' },
  noChanges: '没有发现改动。',
  filesNotRead: '复制时尚未读取。',
  moreFiles: (count) => `另有 ${count} 个文件。`,
  editedIn: (count) => `在 ${count} 步中编辑`,
  against: (commit = '') => ({
    snapshot: '与当时的文件对比，不区分改动者。',
    earlier: '没有当时的准确记录：可能包含更早的改动，也可能漏掉已删除的文件。',
    commit: `没有当时的记录：按文件时间列出，并与提交 ${commit} 对比。可能包含更早未提交的改动，也可能漏掉已删除的文件。`,
    times: '没有当时的记录：按文件时间列出，看不到已删除的文件。',
    log: '工作区过大或无法读取，看不到子智能体或 shell 做的改动。',
  }),
  ignoredFiles: '被忽略的文件只有经编辑工具改动才会列出。',
  unseenFolders: '子模块、嵌套仓库和工作区以外的内容（包括链接指向的）也是如此。',
  noDiff: {
    binary: '二进制文件。',
    large: '超过 1 MB，未作对比。',
    filtered: 'Git 通过过滤器存储此文件，未作对比。',
    'not-kept': '原先的内容未知。',
    permissions: '只有权限不同。',
    endings: '只有换行符不同。',
    same: '内容未变。',
    empty: '空文件。',
  },
  earlierEdits: (count) => `更早 ${count} 步中的编辑未显示。`,
  ask: {
    alert: '主 Agent 出了什么问题，我该怎么办？',
    instruction: (step) => `我在第 ${step} 步的要求，agent 做到了吗？`,
    failure: (step) => `第 ${step} 步的调用为什么失败，现在还有影响吗？`,
    check: (step) => `第 ${step} 步的检查覆盖了什么，结果说明了什么？`,
    action: (step) => `第 ${step} 步做了什么难以撤销的操作，为什么，能不能撤销？`,
    todo: (number) => `agent 的第 ${number} 项待办进展如何？`,
    subagent: (number, step) => `第 ${step} 步启动的子智能体 #${number} 接到了什么任务，做了什么？`,
    job: (step) => `第 ${step} 步的后台任务情况如何？`,
    file: (path) => `文件 ${path} 改了什么，为什么？`,
  },
}

export const wordsFor = byLanguage(en, zh)
