export const en = {
  quote: 'Quote in side chat',
  command: 'Ask on the side, without disturbing the agent',
  commandElsewhere: '/side works in the main conversation only.',
  commandHint: 'question (optional)',
}

export const zh: typeof en = {
  quote: '引用到侧边对话',
  command: '在侧边提问，不打扰 Agent',
  commandElsewhere: '/side 只能在主对话中使用。',
  commandHint: '问题（可不填）',
}
