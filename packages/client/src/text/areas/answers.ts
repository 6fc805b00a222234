export const en = {
  notLoaded: 'This part could not be loaded. If the plugin was just updated, reload the page.',
  quote: 'Quote in side chat',
  command: 'Ask on the side, without disturbing the agent',
  commandElsewhere: '/side works in the main conversation only.',
  commandHint: 'question (optional)',
}

export const zh: typeof en = {
  notLoaded: '这部分内容未能加载。如果插件刚更新过，请刷新页面。',
  quote: '引用到侧边对话',
  command: '在侧边提问，不打扰 Agent',
  commandElsewhere: '/side 只能在主对话中使用。',
  commandHint: '问题（可不填）',
}
