export const en = {
  alerts: {
    waiting: 'The agent is waiting for you',
    finished: 'The agent has finished',
    failed: 'The agent has failed',
    polling: 'The agent keeps reading a job that prints nothing',
    repeating: 'The same call keeps failing',
  },
  /** For a turn that DSH ended without an error, by its outcome. */
  causes: new Map([
    ['max-tokens', 'its reply reached the output limit'],
    ['interrupted', 'it was cut off, as when DSH stops'],
    ['subagent-lost', 'DSH stopped while its subagent was working'],
    ['job-lost', 'DSH stopped while its background job was running'],
    ['blocked', 'a hook or a plugin blocked it'],
  ]),
  notify: 'Notify me while this tab is hidden',
  notifyRefused: 'The browser does not allow notifications on this page.',
}

export const zh: typeof en = {
  alerts: {
    waiting: 'Agent 在等你',
    finished: 'Agent 已完成',
    failed: 'Agent 失败了',
    polling: 'Agent 在反复读取一个没有新输出的任务',
    repeating: '同一个调用反复失败',
  },
  causes: new Map([
    ['max-tokens', '回复达到了输出上限'],
    ['interrupted', '被中断，例如 DSH 退出了'],
    ['subagent-lost', 'DSH 退出时，它的子智能体还在工作'],
    ['job-lost', 'DSH 退出时，它的后台任务还在运行'],
    ['blocked', '被钩子或插件拦下'],
  ]),
  notify: '标签页隐藏时通知我',
  notifyRefused: '浏览器不允许这个页面发通知。',
}
