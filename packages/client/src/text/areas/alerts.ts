import { counted } from '../counted.ts'

export const en = {
  alerts: {
    waiting: 'The agent is waiting for you',
    finished: 'The agent has finished',
    failed: 'The agent has failed',
    polling: 'The agent keeps reading a job that prints nothing',
    repeating: 'The same call keeps failing',
    path: 'Files that you watch have changed',
    unfollowed: 'No alerts: its log is too long or unreadable',
  },
  actionNames: {
    push: 'Push',
    publish: 'Publish',
    delete: 'Delete',
    discard: 'Discard changes',
    commit: 'Commit',
    install: 'Install',
    kill: 'Kill a process',
  },
  actionNews: (action: string, ok?: boolean) =>
    `${action} (${ok === undefined ? 'outcome unknown' : ok ? 'worked' : 'failed'})`,
  sessionsWithNews: (count: number) => `News from ${counted(count, 'session')}`,
  alertRules: 'Tell me about…',
  /** For a turn that DSH ended without an error, by its outcome. */
  causes: new Map([
    ['max-tokens', 'its reply reached the output limit'],
    ['interrupted', 'it was cut off, as when DSH stops'],
    ['subagent-lost', 'DSH stopped while its subagent was working'],
    ['job-lost', 'DSH stopped while its background job was running'],
    ['blocked', 'a hook or a plugin blocked it'],
  ]),
  notify: 'Notify me of sessions out of view',
  notifyRefused: 'The browser does not allow notifications on this page.',
}

export const zh: typeof en = {
  alerts: {
    waiting: 'Agent 在等你',
    finished: 'Agent 已完成',
    failed: 'Agent 失败了',
    polling: 'Agent 在反复读取一个没有新输出的任务',
    repeating: '同一个调用反复失败',
    path: '你关注的文件有改动',
    unfollowed: '无法提醒：日志太长或无法读取',
  },
  actionNames: {
    push: '推送',
    publish: '发布',
    delete: '删除',
    discard: '丢弃改动',
    commit: '提交',
    install: '安装',
    kill: '结束进程',
  },
  actionNews: (action, ok) => `${action}（${ok === undefined ? '结果不明' : ok ? '成功' : '失败'}）`,
  sessionsWithNews: (count) => `${count} 个会话有新动态`,
  alertRules: '提醒规则…',
  causes: new Map([
    ['max-tokens', '回复达到了输出上限'],
    ['interrupted', '被中断，例如 DSH 退出了'],
    ['subagent-lost', 'DSH 退出时，它的子智能体还在工作'],
    ['job-lost', 'DSH 退出时，它的后台任务还在运行'],
    ['blocked', '被钩子或插件拦下'],
  ]),
  notify: '看不到的会话有动态时通知我',
  notifyRefused: '浏览器不允许这个页面发通知。',
}
