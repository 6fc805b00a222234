import { type Message, SOURCE } from '@side-assistant/assistant'
import type { ModelMessage, Session, SessionHeader, UserMessage } from './types.ts'

/** Formats before 4 must say `plugin`, or DSH's migration refuses the log; format 4 refuses that very kind. */
export const ownSource = (header: SessionHeader): UserMessage['source'] =>
  header.version >= 4 ? { kind: `plugin:${SOURCE}` } : { kind: 'plugin', plugin: SOURCE }

export const toUserMessage = (
  { header }: Pick<Session, 'header'>,
  { id, human, parts, images }: Message,
): UserMessage => ({
  id,
  role: 'user',
  content: [
    ...images.map((attachment) => ({ type: 'image', attachment })),
    ...parts.map((text) => ({ type: 'text', text })),
  ],
  source: human ? { kind: 'user' } : ownSource(header),
})

/** Whether it comes from the user or from us, rather than from another plugin. */
export const isOwnMessage = ({ source = {} }: Pick<ModelMessage, 'source'>): boolean =>
  source.kind === 'user' || source.plugin === SOURCE || source.kind === `plugin:${SOURCE}`
