import { parse, type Statement } from 'unbash'
import { TooLarge } from './allowance.ts'
import { isGuarded, isPlain, type Node, type NodeOf, redirected, substitutionsIn } from './bash-nodes.ts'
import { type Command, MAX_DEPTH, type Place } from './command.ts'
import { isPlumbing } from './roles.ts'
import { disown, ownersOf, type Parsers, pipe, simpleCommand } from './simple-command.ts'
import { assign } from './variables.ts'

/** Their commands are all that they do. A loop's list or a test can hold more. */
const FULLY_READ = new Set([
  'Command',
  'Pipeline',
  'AndOr',
  'Subshell',
  'BraceGroup',
  'CompoundList',
  'Redirected',
  'If',
])

const forked = ({ shell }: Place) => ({ ...shell, pushed: [...shell.pushed] })

export function parseBash(line: string, start: Place, parsers: Parsers): Command[] {
  function list(statements: readonly Statement[], place: Place): Command[] {
    let { needs } = place
    return statements.flatMap(({ command, background }, index) => {
      const isLast = index === statements.length - 1
      // `set -e` overlooks a failure on the left of `&&`.
      const isErrexit = place.shell.errexit === true && !place.isTested && command.type !== 'AndOr'
      const endsOnFailure = !background && (isErrexit || isGuarded(command))
      const isExit = command.type === 'Command' && command.name?.value === 'exit'
      const decidesExit = place.decidesExit && !background && (isLast || endsOnFailure || isExit)
      const commands = walk(command, { ...place, needs, decidesExit })
      const owners = ownersOf(commands)
      if (endsOnFailure && owners.length > 0) needs = owners
      if (!background) return isLast ? commands : disown(commands)
      place.onDoubt?.('background')
      place.shell.statuses.set('?', [])
      for (const it of commands) Object.assign(it, { stdout: 'hidden', stderr: 'hidden' })
      return disown(commands)
    })
  }

  function simple({ prefix, name, args, redirects }: NodeOf<'Command'>, place: Place): Command[] {
    if (
      place.onDoubt &&
      (!name || prefix.length > 0 || ![name, ...args].every((it) => it.type === 'Word' && isPlain(it)))
    )
      place.onDoubt()
    place.allowance.spend('words', prefix.length + redirects.length)
    const assignments = prefix.flatMap((it) =>
      it.type === 'Assignment' && it.value.type === 'Word' ? { name: it.name, word: it.value } : [],
    )
    const scripts = assignments.flatMap(({ word }) => substitutionsIn(word))
    // An assignment by itself has the status of its `$(…)`.
    const keepsStatus = !name && scripts.length === 1
    const inner = scripts.flatMap(({ commands }) =>
      list(commands, {
        ...place,
        shell: forked(place),
        decidesExit: place.decidesExit && keepsStatus,
        stdout: 'hidden',
      }),
    )
    if (!keepsStatus) disown(inner)
    if (name) {
      const words = [name, ...args].map((word) => (word.type === 'Word' ? word.value : word.text))
      return [...inner, ...simpleCommand(words, redirected(place, redirects), parsers)]
    }
    for (const it of assignments) assign(place.shell, it.name, scripts.length > 0 ? undefined : it.word.value)
    return inner
  }

  function pipeline({ prefixes, commands, operators }: NodeOf<'Pipeline'>, outer: Place): Command[] {
    const isNegated = prefixes.some(({ type }) => type === 'Negation')
    const place = isNegated ? { ...outer, decidesExit: false, isTested: true } : outer
    const stages = commands.map((stage, index) =>
      walk(stage, { ...place, shell: forked(place), ...(operators[index] === '|&' && { stderr: 'merged' }) }),
    )
    place.shell.statuses.set('pipestatus[0]', ownersOf(stages[0] ?? []))
    const piped = pipe(stages, place.shell.pipefail === true)
    return isNegated ? disown(piped) : piped
  }

  function andOr(node: NodeOf<'AndOr'>, place: Place): Command[] {
    const last = node.commands.length - 1
    const hasGuard = isGuarded(node)
    const lastOr = hasGuard ? -1 : node.operators.lastIndexOf('||')
    let { needs, isConditional } = place
    return node.commands.flatMap((element, index) => {
      const followsOr = node.operators[index - 1] === '||'
      const isGuard = hasGuard && index === last
      const ownsStatus = !isGuard && (lastOr < 0 || index > lastOr + 1)
      if (followsOr) needs = place.needs
      // After `a && b ||`, it is not known which of the two has set `$?`.
      if (followsOr && index > 1) place.shell.statuses.set('?', [])
      const commands = walk(element, {
        ...place,
        needs,
        isGuard: place.isGuard || isGuard,
        isTested: place.isTested || index < last,
        decidesExit: place.decidesExit && ownsStatus,
        isConditional: isConditional || followsOr,
      })
      const owners = ownersOf(commands)
      if (followsOr) isConditional ||= !commands.every(isPlumbing)
      else if (owners.length > 0) needs = owners
      if (followsOr) place.shell.statuses.set('pipestatus[0]', [])
      return ownsStatus ? commands : disown(commands)
    })
  }

  function walk(node: Node, outer: Place): Command[] {
    if (outer.depth > MAX_DEPTH || !FULLY_READ.has(node.type)) outer.onDoubt?.()
    if (outer.depth > MAX_DEPTH) return []
    outer.allowance.spend('words', 1)
    const commands = commandsIn(node, { ...outer, depth: outer.depth + 1 })
    const { statuses } = outer.shell
    statuses.set('?', ownersOf(commands))
    if (node.type !== 'Pipeline' && node.type !== 'AndOr')
      statuses.set('pipestatus[0]', node.type === 'Command' ? ownersOf(commands) : [])
    return commands
  }

  function commandsIn(node: Node, place: Place): Command[] {
    function aside(branch: Node): Command[] {
      const commands = walk(branch, { ...place, decidesExit: false, isConditional: true })
      for (const command of ownersOf(commands)) command.mayEndLine ||= place.decidesExit
      return disown(commands)
    }
    switch (node.type) {
      case 'Command':
        return simple(node, place)
      case 'Pipeline':
        return pipeline(node, place)
      case 'AndOr':
        return andOr(node, place)
      case 'Subshell':
        return list(node.body.commands, { ...place, shell: forked(place) })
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
        return [
          ...disown(walk(node.clause, { ...place, decidesExit: false, isTested: true })),
          ...branches.flatMap(aside),
        ]
      }
      case 'While':
        return [node.clause, node.body].flatMap(aside)
      case 'For':
      case 'ArithmeticFor':
      case 'Function':
        return aside(node.body)
      case 'Case':
        return node.items.flatMap(({ body }) => aside(body))
      default:
        return []
    }
  }

  if (nestsTooDeep(line)) throw new TooLarge()
  const script = parse(line)
  if (script.errors?.length) start.onDoubt?.()
  return list(script.commands, { ...start, decidesExit: start.decidesExit && !script.errors?.length })
}

const BRACKET = /'[^'\n$]{0,200}'|"[^"\n$]{0,200}"|\\.|([$<>]\(|\$\{)|([({])|([)}])/g
/** Well past what is read, since the text of a heredoc is counted too and need not be balanced. */
const MAX_NESTING = 100

/** The parser goes over a substitution once for each that it is in. This finds a hopeless line in one pass. */
function nestsTooDeep(line: string): boolean {
  const open: boolean[] = []
  let depth = 0
  for (const [, substitution, bracket, closing] of line.matchAll(BRACKET)) {
    if (substitution && ++depth > MAX_NESTING) return true
    if (substitution || bracket) open.push(Boolean(substitution))
    else if (closing && open.pop()) depth--
  }
  return false
}
