import * as v from 'valibot'
import { DecodeError, Typed } from './shape.ts'

/** How a file begins when it was read as UTF-8 or Latin-1, though it is no such text. */
const BEGINNINGS = [
  [
    /^\([\uFFFD\xB5]\/[\uFFFD\xFD]/,
    'The log is compressed with Zstandard. Decompress all its frames first, as `zstd -d` does',
  ],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it is gzip's first byte
  [/^\x1F[\uFFFD\x8B]/, 'The log is compressed with gzip. Decompress it first'],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are ZIP's signature
  [/^PK\x03\x04/, 'The file is a ZIP archive, as DSH exports it. Unpack it, and read the .jsonl file in it'],
  [/^[^\0]{0,3}\0[^\0]\0/, 'The log is UTF-16. Decode it as that, or save it as UTF-8'],
] as const

export function refuseOtherEncodings(text: string): void {
  const [, cause] = BEGINNINGS.find(([beginning]) => beginning.test(text)) ?? []
  if (cause) throw new DecodeError(cause)
}

/** Later on, a row without a type is damage. */
export function refuseOtherFirstRow(row: unknown): void {
  if (!v.is(Typed, row)) throw new DecodeError('This is not a log of DSH: its first row is not an object with a "type"')
}

/** Past the header, DSH names an event `area/what`, and a run of packed chunks `…-chunks`. */
export function refuseOtherAgents(types: Set<string>): void {
  const events = [...types].filter((type) => type !== 'session')
  if (events.length === 0 || events.some((type) => type.includes('/') || type.endsWith('-chunks'))) return
  const examples = events.slice(0, 3).map((type) => JSON.stringify(type.slice(0, 40)))
  throw new DecodeError(`This is not a log of DSH: it has none of its events, only rows such as ${examples.join(', ')}`)
}
