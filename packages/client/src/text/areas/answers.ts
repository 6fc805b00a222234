export const en = {
  notLoaded:
    'This part could not be loaded. Check that DSH is running, or reload the page if the plugin was just updated.',
  quote: 'Quote in side chat',
  quoteAnswer: 'Quote',
  openFile: (path: string) => `Open ${path}`,
  commandImagesOnly: '/side can take only images along. Remove the other files, or attach them in the side chat.',
  command: 'Ask on the side, without disturbing the agent',
  commandElsewhere: '/side works in the main conversation only.',
  commandHint: 'question (optional)',
}

export const zh: typeof en = {
  notLoaded: '这部分内容未能加载。请确认 DSH 正在运行；如果插件刚更新过，请刷新页面。',
  quote: '引用到侧边对话',
  quoteAnswer: '引用',
  openFile: (path) => `打开 ${path}`,
  commandImagesOnly: '/side 只能带上图片。请移除其他文件，或在侧边对话中添加。',
  command: '在侧边提问，不打扰 Agent',
  commandElsewhere: '/side 只能在主对话中使用。',
  commandHint: '问题（可不填）',
}
