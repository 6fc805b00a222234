import type { CompoundList, ParsedScript, Redirection, Statement, Word, WordPart } from 'unbash'
import type { Place } from './command.ts'

export type Node = Statement['command'] | CompoundList

const PLAIN_PARTS = new Set(['Literal', 'SingleQuoted', 'Glob'])

const partsOf = ({ parts = [] }: Word) =>
  parts.flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))

/** Nothing in it is run or filled in, but for the names of files. */
export const isPlain = (word: Word) =>
  partsOf(word).every(({ type, text }) => PLAIN_PARTS.has(type) && (type !== 'Glob' || !/[$`(]/.test(text)))

function writesNothing(redirect: Redirection): boolean {
  if (redirect.type !== 'Redirect' || !redirect.target || !isPlain(redirect.target)) return false
  const { operator, target } = redirect
  return operator === '<' || target.value === '/dev/null' || (operator === '>&' && /^[12]$/.test(target.value))
}

export function redirected(place: Place, redirects: readonly Redirection[]): Place {
  let { stdout, stderr } = place
  for (const redirect of redirects) {
    if (place.onDoubt && !writesNothing(redirect)) place.onDoubt()
    if (redirect.type !== 'Redirect' || redirect.operator.startsWith('<')) continue
    const isStderr = redirect.descriptor?.type === 'FileDescriptor' && redirect.descriptor.value === 2
    if (redirect.operator === '>&' && isStderr) stderr = stdout === 'hidden' ? 'hidden' : 'merged'
    else if (isStderr) stderr = 'hidden'
    else if (redirect.operator !== '>&') stdout = 'hidden'
    if (redirect.operator.startsWith('&')) stderr = 'hidden'
  }
  return { ...place, stdout, stderr }
}

/** The commands in `$(…)`. */
export const substitutionsIn = (word: Word): ParsedScript[] =>
  partsOf(word).flatMap((part) => (part.type === 'CommandExpansion' && part.script) || [])

export type NodeOf<Type> = Extract<Node, { type: Type }>

/** `exit 1`, or a group that ends in it. A bare `exit` hands on the failure just before it. */
function isFailingExit(node: Node | undefined, isFirst = true): boolean {
  if (node?.type === 'BraceGroup') return isFailingExit(node.body.commands.at(-1)?.command, false)
  if (node?.type !== 'Command' || node.name?.value !== 'exit') return false
  const code = node.args[0]?.text ?? '$?'
  return /^[1-9]/.test(code) || (isFirst && code === '$?')
}

/** `a && b || exit 1`: the line goes on only if all before the `||` have succeeded. */
export const isGuarded = (node: Node) =>
  node.type === 'AndOr' &&
  node.operators.indexOf('||') === node.operators.length - 1 &&
  isFailingExit(node.commands.at(-1))
