import { type Message, SOURCE } from '@side-assistant/assistant'
import type { Session, UserMessage } from './types.ts'

/** Formats before 4 must say `plugin`, or DSH's migration refuses the log; format 4 refuses that very kind. */
const ownSource = (session: Session): UserMessage['source'] =>
  session.header.version >= 4 ? { kind: `plugin:${SOURCE}` } : { kind: 'plugin', plugin: SOURCE }

export const toUserMessage = (session: Session, { id, human, parts, images }: Message): UserMessage => ({
  id,
  role: 'user',
  content: [
    ...images.map((attachment) => ({ type: 'image', attachment })),
    ...parts.map((text) => ({ type: 'text', text })),
  ],
  source: human ? { kind: 'user' } : ownSource(session),
})

/** Whether it comes from the user or from us, rather than from another plugin. */
export const isOwnMessage = ({ source }: UserMessage): boolean =>
  source.kind === 'user' || source.plugin === SOURCE || source.kind === `plugin:${SOURCE}`
