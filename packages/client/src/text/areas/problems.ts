export const en = {
  unreachable: 'Cannot reach DSH. Reconnecting…',
  unsavedDraft:
    'This browser’s storage is full or blocked. Reloading or closing the page would lose drafts, attachments and unsent questions.',
  unreadState: 'Some saved chats or settings cannot be read right now. Trying again…',
  mainArchived: 'The main session is archived.',
  unknownChat: 'This chat is not known here. It may have been erased, or made by another plugin.',
  startAnother: 'Start a new chat',
  crashed: 'The side assistant could not be shown.',
  questionLimit: (characters: number) => `A question can have ${characters} characters at most.`,
  chatProblems: {
    'log-missing': 'The log of this chat is gone. A new question starts a new one.',
    'log-unreadable': 'The log of this chat cannot be read.',
  },
  /** Our own failure codes. A provider's words are shown as they came. */
  failures: {
    interrupted: 'DSH ended before the answer was complete.',
    'max-tokens': 'The answer reached the output limit.',
    CONTEXT_WINDOW_EXCEEDED: 'This is too long for the model’s context. Shorten the question, or choose another model.',
    empty: 'The model gave an empty answer.',
  },
  providerMoved: 'The main session has moved to another provider. Choose this chat’s model again, then retry.',
  refusals: {
    unavailable: 'Not available right now',
    busy: 'The assistant is still answering',
    'too-large': 'Too large',
    'too-many': 'Too many',
    storage: 'Could not save',
    'in-use': 'In use',
    'images-unsupported': 'Images not supported',
    forbidden: 'Not allowed',
  },
}

export const zh: typeof en = {
  unreachable: '连不上 DSH，正在重连…',
  unsavedDraft: '浏览器存储已满或被禁用。刷新或关闭页面会丢失草稿、附件和未发送的问题。',
  unreadState: '暂时无法读取部分已保存的对话或设置，正在重试…',
  mainArchived: '主会话已归档。',
  unknownChat: '找不到这个对话。它可能已被清除，或由其他插件创建。',
  startAnother: '开始新对话',
  crashed: '侧边助手无法显示。',
  questionLimit: (characters) => `一个问题最多 ${characters} 个字符。`,
  chatProblems: {
    'log-missing': '这个对话的日志已不存在，再次提问会重新开始记录。',
    'log-unreadable': '无法读取这个对话的日志。',
  },
  failures: {
    interrupted: '回答还没完成，DSH 就退出了。',
    'max-tokens': '回答达到了输出上限。',
    CONTEXT_WINDOW_EXCEEDED: '内容超出了模型的上下文长度。请缩短问题，或换一个模型。',
    empty: '模型没有给出任何内容。',
  },
  providerMoved: '主会话已改用另一家提供方。请重新选择此对话的模型，然后重试。',
  refusals: {
    unavailable: '暂时不可用',
    busy: '助手还在回答',
    'too-large': '内容过大',
    'too-many': '数量过多',
    storage: '保存失败',
    'in-use': '正被占用',
    'images-unsupported': '不支持图片',
    forbidden: '没有权限',
  },
}
