import ignore from 'ignore'

const matcherOf = (patterns: string[]) => ignore({ allowRelativePaths: true }).add(patterns)
/** Routes such as `app/[id]` have them in their names. */
const withLiteralBrackets = (pattern: string) => [...new Set([pattern, pattern.replace(/(?<!\\)[[\]]/g, '\\$&')])]
const isOutside = (path: string) => /^(?:\/|~\/|\.\.\/|[a-z]:\/)/i.test(path)

/**
 * Matches a timeline's paths as a `.gitignore` in the workspace would. A pattern that starts with `/` is also tried as
 * an absolute path. It remembers each answer, so do not keep it. Node's `matchesGlob` would pass over dotfiles.
 */
export function createPathMatcher(given: string[], workspace = ''): (path: string) => boolean {
  const patterns = given.flatMap(withLiteralBrackets)
  const inside = matcherOf(patterns.map((pattern) => pattern.replace(/^(!?)\.\//, '$1/')))
  const absolute = matcherOf(patterns.filter((pattern) => /^[/!]/.test(pattern)))
  const matchesWhole = (path: string) => /^\/[^/]/.test(path) && absolute.ignores(path.slice(1))
  return (path) => (isOutside(path) ? matchesWhole(path) : inside.ignores(path) || matchesWhole(`${workspace}/${path}`))
}

/** Whether a pattern spells out that folder on its way to what it names. */
export const leadsThrough = (patterns: string[], folder: string): boolean =>
  patterns.some((pattern) =>
    [pattern, pattern.replace(/^\.?\//, '')].some((path) => path.toLowerCase().startsWith(`${folder.toLowerCase()}/`)),
  )
