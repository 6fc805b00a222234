import type { Place } from './command.ts'
import { type Group, type Item, isGroup, textOf } from './pwsh-syntax.ts'

const OPAQUE = '(…)'
/** A block that turns each error record or match into its text. */
const PASSES_LINE_ON = /^\$_(?:\.Line)?(?:\.(?:ToString|Trim|TrimEnd) )?$/i
/** The methods of .NET that act as a command does. Any other is an expression. */
export const ACTING_METHOD = /(?:\.|::)(?:kill|delete(?:file|directory)?)$/i

export const isBare = (item: Item | undefined, pattern: RegExp) =>
  item !== undefined && !isGroup(item) && !item.isQuoted && pattern.test(item.text)

export function redirected(place: Place, redirects: string[]): Place {
  let { stdout, stderr } = place
  for (const redirect of redirects) {
    if (redirect.endsWith('&1')) stderr = 'merged'
    else if (/^[1*]?>/.test(redirect)) stdout = 'hidden'
    if (/^[2*]>(?!&)/.test(redirect)) stderr = 'hidden'
  }
  return { ...place, stdout, stderr: stdout === 'hidden' && stderr === 'merged' ? 'hidden' : stderr }
}

/** `("exit=" + $code)` is as good as a string. What any other brackets give is not known. */
function textIn(group: Group): string {
  if (group.bracket === '{' && PASSES_LINE_ON.test(textOf(group))) return '$_'
  const text = isBare(group.body[0]?.stages[0]?.items[1], /^\+$/) && textOf(group)
  return text ? text.replaceAll(' + ', '') : OPAQUE
}

/** Brackets that can hold commands. */
export const blocksIn = (items: Item[]) => items.filter(isGroup).filter((group) => textIn(group) === OPAQUE)

/** The words of a stage. A string or a variable by itself prints itself, unless it is called with `&`. */
export function wordsOf(items: Item[]): string[] {
  const words = items.map((item) => (isGroup(item) ? textIn(item) : item.text))
  if (isBare(items[0], /^[&.]$/)) return words.slice(1)
  const [method, given] = items.slice(-2)
  const isExpression = isGroup(items[0]) || isBare(items[0], /^[$[]/)
  if (isExpression && isBare(method, ACTING_METHOD) && isGroup(given) && given.bracket === '(')
    return [words.slice(0, -1).join(''), `(${textOf(given)})`]
  return isBare(items[0], /^[^$[]/) ? words : ['echo', words.join(' ').replaceAll(' + ', '')]
}

/** The text that an assignment gives, if it is written out. Of a joined path, the parts are enough. */
export function valueIn(items: Item[]): string | undefined {
  if (isBare(items[0], /^join-path$/i)) return items.slice(1).map(textOf).join('/')
  return items.length === 1 && !isGroup(items[0]) && !isBare(items[0], /^[^$]/) ? textOf(items[0]) : undefined
}
