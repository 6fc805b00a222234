/** What may name a file. Only whoever has the disk can tell whether it does. */
export interface FileMention {
  path: string
  line?: number
}

const MAX_PATH = 500
/** `:12`, `:12:5`, `:12-20`, `#L12` or `#L12-L20`. */
const LINE = String.raw`(?::|#L)(\d{1,7})(?:[:–-]L?\d+)?`
const ENDS_IN_LINE = new RegExp(`${LINE}$`)
const LOOKS_LIKE_FILE = /[/\\][^/\\]+$|\.[A-Za-z]\w*$|^[A-Z][a-z]+file$|^(?:LICENSE|README)$/
/** Prose does not show where a name with spaces or Chinese characters begins, so those need backticks. */
const IN_PROSE = new RegExp(
  String.raw`(?<![\w@./\\-])(?!\d+\.)(?:[A-Z]:)?[\w@./\\-]*\.[A-Za-z]\w*(?![\w/])(?:${LINE})?`,
  'g',
)

/** Reads the whole of a code span, or of a link's target. */
export function fileMentionOf(text: string): FileMention | undefined {
  if (text.length > MAX_PATH || text.includes('://')) return
  const end = ENDS_IN_LINE.exec(text)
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
