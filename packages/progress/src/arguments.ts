import { oneLine } from './text.ts'
import type { Arguments, Call } from './timeline.ts'

/** These explain or permit a call. A repeat often words them differently. */
const INCIDENTAL = ['description', 'justification', 'sandbox_permissions', 'timeoutMs']
/** What says most about a call, best first. */
const SUBJECTS = ['command', 'pattern', 'file_path', 'path', 'query', 'url', 'description', 'objective', 'plan']

const isObject = (value: unknown): value is Arguments => typeof value === 'object' && value !== null

export const textIn = (value: unknown): string => (typeof value === 'string' ? value : '')

export const objectsIn = (value: unknown): Arguments[] => (Array.isArray(value) ? value.filter(isObject) : [])

/** Models do write broken JSON; the tool then reports the error, and the call is still part of the story. */
export function parseArguments(json: string): Arguments | undefined {
  try {
    const value: unknown = JSON.parse(json)
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** A call of a timeline has been parsed already. */
export const argumentsOf = (call: Pick<Call, 'arguments' | 'args'>): Arguments | undefined =>
  'args' in call ? call.args : parseArguments(call.arguments)

/** Longer arguments are a file's text, which is not worth a further copy. */
const COMPARED_CHARS = 20_000

export function identityOf(json: string, args: Arguments | undefined): string {
  if (!args || json.length > COMPARED_CHARS) return json
  const keys = Object.keys(args).filter((key) => !INCIDENTAL.includes(key))
  try {
    return JSON.stringify(keys.sort().map((key) => [key, args[key]]))
  } catch {
    // JSON can be parsed to a depth at which it can no longer be written.
    return json
  }
}

const fieldOfEach = (list: unknown, field: string): string =>
  objectsIn(list)
    .map((item) => textIn(item[field]))
    .join('; ')

function subjectOf(args: Arguments): string {
  const key = SUBJECTS.find((subject) => textIn(args[subject]))
  if (!key) return fieldOfEach(args.questions, 'question') || fieldOfEach(args.todos, 'content')
  const subject = textIn(args[key])
  const path = textIn(args.path)
  if (path && key === 'pattern') return `${subject} in ${path}`
  return path && key === 'command' ? `${subject} ${path}` : subject
}

function flatFieldsOf(args: Arguments): string {
  const fields = Object.entries(args)
  return fields.some(([, value]) => isObject(value)) ? '' : fields.map(([key, value]) => `${key}: ${value}`).join(', ')
}

/** The labels among which a question lets the user pick. */
export const optionsOf = ({ args }: Pick<Call, 'args'>): string[] =>
  objectsIn(args?.questions).flatMap(({ options }) => objectsIn(options).map(({ label }) => textIn(label)))

/** The gist of a call's arguments on one line, without the tool's name: the command, the path, the pattern. */
export function describeCall(call: Pick<Call, 'arguments' | 'args'>, maxChars: number): string {
  const args = argumentsOf(call)
  if (args && Object.keys(args).length === 0) return ''
  return oneLine((args && (subjectOf(args) || flatFieldsOf(args))) || call.arguments, maxChars)
}
