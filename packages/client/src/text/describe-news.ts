import type { NewsItem } from '@side-assistant/protocol'
import { detailOf } from './describe.ts'
import type { Text } from './en.ts'

export const headlineOf = (item: NewsItem, text: Text): string =>
  item.kind === 'action' ? text.actionNews(text.actionNames[item.action], item.ok) : text.alerts[item.kind]

export const detailOfNews = (item: NewsItem, text: Text): string =>
  item.kind === 'failed' ? detailOf(item, text) : item.text

export const describeNews = (item: NewsItem, text: Text): string =>
  [headlineOf(item, text), detailOfNews(item, text)].filter(Boolean).join(': ')
