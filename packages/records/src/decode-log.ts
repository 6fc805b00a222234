import { decodeEvent } from './decode-event.ts'
import { refuseOtherAgents, refuseOtherEncodings, refuseOtherFirstRow } from './other-formats.ts'
import type { SessionRecord } from './record.ts'
import { DecodeError } from './shape.ts'

/**
 * Decodes a whole log of any format. A last line that was cut off while being written is dropped.
 * Any other damage throws a `DecodeError` with the line's number, and a file of another kind one that says what it is.
 */
export function decodeLog(jsonl: string): SessionRecord[] {
  if (typeof jsonl !== 'string') throw new TypeError('decodeLog takes the text of a log: read the file as UTF-8 first')
  refuseOtherEncodings(jsonl)
  const types = new Set<string>()
  const lines = jsonl.split(/\r\n?|\n/)
  const records = lines.flatMap((line, index) => {
    // Trimming also removes a byte order mark.
    const row = line.trim()
    if (!row) return []
    try {
      const event = JSON.parse(row)
      if (types.size === 0) refuseOtherFirstRow(event)
      const decoded = decodeEvent(event)
      types.add(event.type)
      return decoded
    } catch (error) {
      if (error instanceof DecodeError) throw new DecodeError(error.message, index + 1)
      if (error instanceof RangeError) throw new DecodeError('Nested too deeply', index + 1)
      if (!(error instanceof SyntaxError)) throw error
      // DSH ends each row with a line break, so only a row without one can be torn.
      if (index === lines.length - 1 && row.startsWith('{')) return []
      throw new DecodeError(`Not JSON: ${error.message}`, index + 1)
    }
  })
  refuseOtherAgents(types)
  return records
}
