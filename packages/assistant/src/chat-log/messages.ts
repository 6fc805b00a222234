import { quote } from '@side-assistant/briefing'
import { clipMiddle, type Input } from '@side-assistant/progress'
import type { TextFile } from '@side-assistant/protocol'
import { type Message, SOURCE } from '../host.ts'
import type { Asked } from '../state/assistant-record.ts'

const RETRY = /^<retry question="([^"]+)"\/>/
const FILE = /^<attached-file name=("(?:[^"\\]|\\.)*")>\n/
const FILE_END = '\n</attached-file>\n'

/** The question is the last part of its message, after the files that came with it. */
export function questionMessage({ id, text, files, images }: Asked): Message {
  const attached = files.map(
    (file) => `<attached-file name=${quote(JSON.stringify(file.name))}>\n${quote(file.text)}${FILE_END}`,
  )
  return { id, human: true, parts: [...attached, text.toWellFormed()], images }
}

/** A question that the model can still see is repeated only if others have come since. A `lost` one is sent whole. */
export function retryMessage({ id, text, retryOf }: Asked, isLatest: boolean, lost?: Input): Message {
  const mark = `<retry question="${retryOf}"/>`
  if (lost) {
    const images = lost.images.map((image) => ({ ...image }))
    return { id, human: false, parts: [`${mark}\nAnswer this question from the user:`, ...lost.parts], images }
  }
  const request = isLatest
    ? 'Your answer to the user’s last question did not arrive whole. Answer it now.'
    : `Your answer to this earlier question from the user did not arrive whole. Answer it now:\n${clipMiddle(text, 2000)}`
  return { id, human: false, parts: [`${mark}\n${request}`], images: [] }
}

export const retriedQuestionOf = (input: Input): string | undefined =>
  input.source === SOURCE ? RETRY.exec(input.text)?.[1] : undefined

/** The id of the question that this input is, or is a Retry of. */
export const askedBy = (input: Input): string | undefined => (input.human ? input.id : retriedQuestionOf(input))

/** Whether it has the question itself, and not only a reference to it. */
export const carriesQuestion = (input: Input): boolean => input.human || input.parts.length > 1

/** As the model was given them. */
export const attachedFilesOf = (input: Input): TextFile[] =>
  input.parts.slice(0, -1).map((part) => {
    const [opening = '', name = '""'] = FILE.exec(part) ?? []
    return { name: JSON.parse(name), text: part.slice(opening.length, -FILE_END.length) }
  })
