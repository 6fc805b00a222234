import type { CompoundList, ParsedScript, Redirection, Statement, Word, WordPart } from 'unbash'
import type { Place } from './command.ts'

export type Node = Statement['command'] | CompoundList

export function redirected(place: Place, redirects: readonly Redirection[]): Place {
  let { stdout, stderr } = place
  for (const redirect of redirects) {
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
export const substitutionsIn = ({ parts = [] }: Word): ParsedScript[] =>
  parts
    .flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
    .flatMap((part) => (part.type === 'CommandExpansion' && part.script) || [])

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
