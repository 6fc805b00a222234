import type { Command } from './command.ts'

/** How much of what a command printed has come through its filters. */
export interface View {
  /** Its last lines are there, if they passed the search. */
  hasEnd: boolean
  /** How many of them at most. */
  lastLines: number
  /** What a search was to keep; absent if there was no search, or one that only drops lines. */
  search?: string
  /** A filter that we do not know, or a file, has had the output. */
  isObscured: boolean
}

const KEEPS_END = /^(?:tail|tee|cat|tr|cut|out-string|out-host|tee-object|select(?:-object)? -l(?:ast)?)(?: |$)/i
const HEAD = /^(?:head(?: -n? ?(\d+))?$|select(?:-object)? -f(?:irst)? (\d+)$)/i
const TAIL = /^(?:tail|select(?:-object)? -l(?:ast)?)(?: (?:-n ?|--lines[= ]|-)?(\d+))?$/i
const SEARCH = /^(?:[ef]?grep|rg|findstr|select-string|sls) /

export function viewOf({ filters, stdout }: Command, output: string): View {
  const view: View = { hasEnd: true, lastLines: Infinity, isObscured: stdout === 'hidden' }
  const lines = output.replace(/\n$/, '').split('\n').length
  for (const [index, { text, stdout }] of filters.entries()) {
    const head = HEAD.exec(text)
    const tail = TAIL.exec(text)
    if (tail) view.lastLines = Math.min(view.lastLines, Number(tail[1] ?? 10))
    // A count of bytes, or one that we cannot read.
    else if (/^tail /.test(text)) view.lastLines = 1
    if (stdout === 'hidden') view.isObscured = true
    if (head) view.hasEnd &&= index === filters.length - 1 && lines < Number(head[1] ?? head[2] ?? 10)
    else if (!SEARCH.test(text)) view.isObscured ||= !KEEPS_END.test(text)
    else if (/ -[a-z]*[cql]\b/.test(text)) view.isObscured = true
    else if (!/ (?:-[a-zE]*v[a-zE]*|-NotMatch|\/v) /.test(text)) view.search = text
    else view.isObscured ||= /error|fail/i.test(text)
  }
  return view
}

/** Whether a search is sure to keep a line with these words: one of its alternatives is a plain part of them. */
export function searchKeeps(search: string, words: string): boolean {
  const ignoresCase = /^(?:select-string|sls) (?!.*-CaseSensitive)| (?:-[a-zE]*i[a-zE]*|\/i) /.test(search)
  const fold = (text: string) => (ignoresCase ? text.toLowerCase() : text)
  const pattern = search.replace(/^\S+ |(?<!\S)-(?:[ABC] ?\d+|[a-zA-Z]+)(?: |$)/g, '').trim()
  const alternatives = pattern.replace(/^\((.*)\)$/, '$1').split(/\\?\|/)
  return alternatives.some((text) => text.length > 2 && fold(words).includes(fold(text)))
}
