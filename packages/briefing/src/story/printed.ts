import { type Call, clipMiddle, type Step, shareBudget } from '@side-assistant/progress'

const OPENING = /^<path>.*<\/path>\n<type>\w+<\/type>\n<content>\n/
const CLOSING = /(?:\n\((?:End of file|Showing lines) [^\n]*\))?\n<\/content>$/
const WRAPPER_CHARS = 2000
/** Of a program's output and of its calls', no more is compared. */
const COMPARED_CHARS = 60_000

/** A call's result without what DSH wraps it in. */
export function printedBy({ output, result }: Call): string {
  if (output !== undefined) return output
  const text = result?.text ?? ''
  const inner = text.slice(OPENING.exec(text.slice(0, WRAPPER_CHARS))?.[0].length)
  return inner.slice(0, inner.length - (CLOSING.exec(inner.slice(-WRAPPER_CHARS))?.[0].length ?? 0))
}

/** The calls that a Code Mode program made. */
export const nestedIn = (step: Step | undefined, { id, name }: Call): Call[] =>
  name === 'run_code' ? (step?.calls.filter(({ parentId }) => parentId === id) ?? []) : []

/** A program mostly prints what its calls gave it, which is told below each of them. */
export function withoutEchoes(text: string, nested: Call[]): string {
  if (nested.length === 0) return text
  const printed = nested.map(printedBy)
  const shares = shareBudget(
    printed.map(({ length }) => length),
    2 * COMPARED_CHARS,
  )
  const lines = printed.flatMap((it, index) => clipMiddle(it, shares[index] ?? 0).split(/\n+/))
  const told = new Set(lines.map((line) => line.trim()))
  return clipMiddle(text, COMPARED_CHARS)
    .split(/\n+/)
    .filter((line) => !told.has(line.trim()))
    .join('\n')
    .trim()
}
