const BRACKET = /'[^'\n$]{0,200}'|"[^"\n$]{0,200}"|\\.|([$<>]\(|\$\{)|([({])|([)}])/g
/** Well past what is read, since the text of a heredoc is counted too and need not be balanced. */
const MAX_NESTING = 100

/** The parser goes over a substitution once for each that it is in. This finds a hopeless line in one pass. */
export function nestsTooDeep(line: string): boolean {
  const open: boolean[] = []
  let depth = 0
  for (const [, substitution, bracket, closing] of line.matchAll(BRACKET)) {
    if (substitution && ++depth > MAX_NESTING) return true
    if (substitution || bracket) open.push(Boolean(substitution))
    else if (closing && open.pop()) depth--
  }
  return false
}
