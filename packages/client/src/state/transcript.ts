import type { Exchange } from '@side-assistant/protocol'
import { call } from '../link/call.ts'
import { describeFailure } from '../text/describe.ts'
import type { Text } from '../text/en.ts'
import type { Chat } from './chat.ts'

export const answerOf = ({ steps }: Exchange): string => steps.flatMap(({ text }) => text.trim() || []).join('\n\n')

function section(exchange: Exchange, text: Text): string[] {
  const { question, state, failure } = exchange
  const answer = answerOf(exchange)
  return [
    ...(question ? [`## ${text.you}`, question.text] : []),
    `## ${text.name}`,
    ...(answer ? [answer] : []),
    ...(state === 'stopped' ? [`*${text.stopped}*`] : []),
    ...(state === 'failed' ? [`*${text.failed}* ${failure ? describeFailure(failure, text) : ''}`] : []),
  ]
}

/** The whole chat as Markdown, with the turns that are not on screen. */
export async function transcriptOf(chat: Chat, title: string, text: Text): Promise<string> {
  const { first = 0, exchanges = [] } = chat.$view.get() ?? {}
  const older = first > 0 ? await call('exchanges', { assistant: chat.id, from: 0, to: first }) : []
  const sections = [...older, ...exchanges].flatMap((exchange) => section(exchange, text))
  return `${[`# ${title}`, ...sections].join('\n\n')}\n`
}
