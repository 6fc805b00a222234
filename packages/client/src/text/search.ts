import { byLanguage } from './by-language.ts'

const en = {
  hint: 'Finds words in the questions, answers and titles of this session’s side chats, archived ones too.',
  nothing: 'No chat has these words.',
  more: 'There may be more. Add a word to narrow the search.',
  unreadable: (count: number) => `Chats that could not be read: ${count}.`,
  archived: 'Archived · opening restores it',
}

const zh: typeof en = {
  hint: '在本会话所有侧边对话的提问、回答和标题中查找，包括已归档的。',
  nothing: '没有对话包含这些词。',
  more: '可能还有更多结果，再加一个词可以缩小范围。',
  unreadable: (count) => `有 ${count} 个对话无法读取。`,
  archived: '已归档 · 打开即恢复',
}

/** Apart from the other texts, so that they load with the search. */
export const searchTextFor = byLanguage(en, zh)
