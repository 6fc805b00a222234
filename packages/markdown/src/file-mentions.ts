/** What may name a file. Only whoever has the disk can tell whether it does. */
export interface FileMention {
  path: string
  line?: number
}

const MAX_PATH = 500
/** `:12`, `:12:5`, `:12-20`, `:12,20`, `#L12`, `#L12-L20` or a compiler's `(12,5)`. */
const LINE = String.raw`(?::L?|#L|\((?=\d+,\d+\)))(\d{1,7})(?:,\d+\)(?<=\([\d,]+\))|(?:[:,–-]L?\d+)*)`
/** A line, a heading as in `README.md#install`, or a test as in `a.py::test_b`. */
const ENDS_IN_PLACE = new RegExp(String.raw`(?:${LINE}|(?<=\.\w+)(?:#|::)[^\s/]+)$`)
const LOOKS_LIKE_FILE = /[/\\][^/\\]+$|\.[A-Za-z]\w*$|^[A-Z][a-z]+file$|^(?:LICENSE|README)$/
/** Prose does not show where a name with spaces or Chinese characters begins, so those need backticks. */
const IN_PROSE = new RegExp(
  String.raw`(?<![\w@./\\+-])(?!\d+\.)(?:[A-Z]:)?(?:[\w@./\\+-]|(?<=/)(?:\[[\w.-]+\]|\([\w-]+\)))*\.[A-Za-z]\w*(?![\w/+]|[.-]\w)(?:${LINE})?`,
  'g',
)

/** Reads the whole of a code span, or of a link's target. */
export function fileMentionOf(text: string): FileMention | undefined {
  if (text.length > MAX_PATH || text.includes('://')) return
  const end = ENDS_IN_PLACE.exec(text)
  const path = text.slice(0, end?.index).replace(/^@/, '')
  return LOOKS_LIKE_FILE.test(path) ? { path, line: Number(end?.[1]) || undefined } : undefined
}

/** Prose at the even positions, and at the odd ones what may name a file. */
export function splitFileMentions(prose: string): string[] {
  const parts: string[] = []
  let end = 0
  for (const { 0: mention, index } of prose.matchAll(IN_PROSE)) {
    parts.push(prose.slice(end, index), mention)
    end = index + mention.length
  }
  return [...parts, prose.slice(end)]
}
