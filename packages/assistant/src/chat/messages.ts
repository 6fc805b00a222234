import { quote } from '@side-assistant/briefing'
import { clipMiddle, type Input } from '@side-assistant/progress'
import { type Message, SOURCE } from '../host.ts'
import type { Pending } from '../state/assistant-record.ts'

const RETRY = /^<retry question="([^"]+)"\/>/
const FILE = /^<attached-file name=("(?:[^"\\]|\\.)*")>/

/** The question is the last part of its message, after the files that came with it. */
export function questionMessage({ id, text, files, images }: Pending): Message {
  const attached = files.map(
    (file) => `<attached-file name=${quote(JSON.stringify(file.name))}>\n${quote(file.text)}\n</attached-file>\n`,
  )
  return { id, human: true, parts: [...attached, text.toWellFormed()], images }
}

/** The question is in the log already, so it is repeated only if others have come since. */
export function retryMessage({ id, text, retryOf }: Pending, isLatest: boolean): Message {
  const request = isLatest
    ? 'Your answer to the user’s last question did not arrive whole. Answer it now.'
    : `Your answer to this earlier question from the user did not arrive whole. Answer it now:\n${clipMiddle(text, 2000)}`
  return { id, human: false, parts: [`<retry question="${retryOf}"/>\n${request}`], images: [] }
}

export const retriedQuestionOf = (input: Input): string | undefined =>
  input.source === SOURCE ? RETRY.exec(input.text)?.[1] : undefined

export const attachedNamesOf = (input: Input): string[] =>
  input.parts.slice(0, -1).map((part) => JSON.parse(FILE.exec(part)?.[1] ?? '""'))
