import * as v from 'valibot'

const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'

export const Name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(300))

export const SessionId = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200))

/** An assistant's id is also the id of its DSH session and part of a file name, so its form is strict. */
export const AssistantId = v.pipe(v.string(), v.regex(new RegExp(`^side-${UUID}$`), 'not the id of a side assistant'))

export const Uuid = v.pipe(v.string(), v.regex(new RegExp(`^${UUID}$`), 'not a UUID'))

/** `crypto.randomUUID` is missing on plain-HTTP origins, which is how DSH is reached over a LAN. */
export function newUuid(): string {
  const digits = crypto.getRandomValues(new Uint8Array(32))
  let next = 0
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => ((digits[next++] ?? 0) % 16).toString(16))
}

/** The browser mints the id, so that an assistant opens without a request and costs nothing until it is asked. */
export const newAssistantId = (): string => `side-${newUuid()}`
