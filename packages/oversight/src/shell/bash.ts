import {
  type CompoundList,
  type ParsedScript,
  parse,
  type Redirection,
  type Statement,
  type Word,
  type WordPart,
} from 'unbash'
import { type Command, MAX_DEPTH, type Place } from './command.ts'
import { type Parsers, pipe, simpleCommand } from './simple-command.ts'

type Node = Statement['command'] | CompoundList

function redirected(place: Place, redirects: readonly Redirection[]): Place {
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
const substitutionsIn = ({ parts = [] }: Word): ParsedScript[] =>
  parts
    .flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
    .flatMap((part) => (part.type === 'CommandExpansion' && part.script) || [])

export function parseBash(line: string, start: Place, parsers: Parsers): Command[] {
  function list(statements: readonly Statement[], place: Place): Command[] {
    return statements.flatMap(({ command, background }, index) => {
      // `set -e` overlooks a failure on the left of `&&`.
      const endsLine = index === statements.length - 1 || (place.shell.errexit === true && command.type !== 'AndOr')
      const commands = walk(command, { ...place, decidesExit: place.decidesExit && endsLine && !background })
      if (background || index < statements.length - 1) markDetached(commands, background === true, place.depth)
      return commands
    })
  }

  /** Only the last statement of a group gives the group its status. */
  function markDetached(commands: Command[], isBackground: boolean, depth: number): void {
    for (const command of commands) {
      if (isBackground) Object.assign(command, { ownsStatus: false, stdout: 'hidden', stderr: 'hidden' })
      else if (depth > start.depth) command.ownsStatus = false
    }
  }

  function walk(node: Node, outer: Place): Command[] {
    if (outer.depth > MAX_DEPTH) return []
    const place = { ...outer, depth: outer.depth + 1 }
    const aside = { ...place, decidesExit: false, isConditional: true }
    switch (node.type) {
      case 'Command': {
        const captured = node.prefix.flatMap((it) =>
          it.type === 'Assignment' && it.value.type === 'Word' ? substitutionsIn(it.value) : [],
        )
        const inner = captured.flatMap(({ commands }) =>
          list(commands, { ...place, decidesExit: false, stdout: 'hidden' }),
        )
        if (!node.name) return inner
        const words = [node.name, ...node.args].map((word) => (word.type === 'Word' ? word.value : word.text))
        return [...inner, ...simpleCommand(words, redirected(place, node.redirects), parsers)]
      }
      case 'Pipeline': {
        const isNegated = node.prefixes.some(({ type }) => type === 'Negation')
        const stages = node.commands.map((stage, index) =>
          walk(stage, { ...place, ...(node.operators[index] === '|&' && { stderr: 'merged' }) }),
        )
        const commands = pipe(stages, place.shell.pipefail === true)
        if (isNegated) for (const command of commands) Object.assign(command, { decidesExit: false, ownsStatus: false })
        return commands
      }
      case 'AndOr': {
        const lastOr = node.operators.lastIndexOf('||')
        let needs = place.needs
        return node.commands.flatMap((element, index) => {
          const followsOr = node.operators[index - 1] === '||'
          const commands = walk(element, {
            ...place,
            needs: followsOr ? place.needs : needs,
            decidesExit: place.decidesExit && (lastOr < 0 || index > lastOr + 1),
            isConditional: place.isConditional || followsOr,
          })
          needs = followsOr ? place.needs : commands.filter((it) => it.ownsStatus && !it.isConditional)
          return commands
        })
      }
      case 'Subshell':
        return list(node.body.commands, { ...place, shell: { ...place.shell } })
      case 'BraceGroup':
        return list(node.body.commands, place)
      case 'CompoundList':
        return list(node.commands, place)
      case 'Redirected':
        return walk(node.command, redirected(place, node.redirects))
      case 'If': {
        const branches = [
          node.then,
          ...node.elif.flatMap((it) => [it.clause, it.then]),
          ...(node.else ? [node.else] : []),
        ]
        return [...walk(node.clause, { ...place, decidesExit: false }), ...branches.flatMap((it) => walk(it, aside))]
      }
      case 'While':
        return [node.clause, node.body].flatMap((it) => walk(it, aside))
      case 'For':
      case 'ArithmeticFor':
      case 'Function':
        return walk(node.body, aside)
      case 'Case':
        return node.items.flatMap(({ body }) => walk(body, aside))
      default:
        return []
    }
  }

  const script = parse(line)
  return list(script.commands, { ...start, decidesExit: start.decidesExit && !script.errors?.length })
}
