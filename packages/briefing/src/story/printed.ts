import type { Call, Step } from '@side-assistant/progress'

const WRAPPER =
  /^<path>.*<\/path>\n<type>\w+<\/type>\n<content>\n|(?:\n\((?:End of file|Showing lines) [^\n]*\))?\n<\/content>$/g

/** A call's result without what DSH wraps it in. */
export const printedBy = ({ output, result }: Call): string => output ?? result?.text.replace(WRAPPER, '') ?? ''

/** The calls that a Code Mode program made. */
export const nestedIn = (step: Step | undefined, { id, name }: Call): Call[] =>
  name === 'run_code' ? (step?.calls.filter(({ parentId }) => parentId === id) ?? []) : []

/** A program mostly prints what its calls gave it, which is told below each of them. */
export function withoutEchoes(text: string, nested: Call[]): string {
  if (nested.length === 0) return text
  const told = new Set(nested.flatMap((call) => printedBy(call).split('\n')).map((line) => line.trim()))
  return text
    .split('\n')
    .filter((line) => !told.has(line.trim()))
    .join('\n')
    .trim()
}
