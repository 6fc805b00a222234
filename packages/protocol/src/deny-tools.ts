/** Whether one of `patterns`, in which `*` stands for any characters, names the tool. Letter case does not matter. */
export function deniesTool(patterns: string[], tool: string): boolean {
  const name = tool.toLowerCase()
  return patterns.some((pattern) => {
    const [first = '', ...pieces] = pattern.toLowerCase().split('*')
    const last = pieces.pop()
    if (last === undefined) return name === first
    let at = name.startsWith(first) ? first.length : -1
    for (const piece of pieces) {
      const found = at < 0 ? -1 : name.indexOf(piece, at)
      at = found < 0 ? -1 : found + piece.length
    }
    return at >= 0 && name.slice(at).endsWith(last)
  })
}
