import type { Command, Place } from './command.ts'
import { type Group, type Item, isGroup, type Pipeline, pipelinesOf, type Stage, textOf } from './pwsh-syntax.ts'
import { ACTING_METHOD, blocksIn, isBare, redirected, valueIn, wordsOf } from './pwsh-words.ts'
import { disown, ownersOf, type Parsers, pipe, simpleCommand } from './simple-command.ts'
import { assign, statusIn } from './variables.ts'

const BLOCK_KEYWORD = /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|function|param)$/i
const IS_FAILURE = /^(?:\$(?!\?)\w+(?: -ne 0)?|(?:-not |! ?)\$\?)$/i
const IS_SUCCESS = /^(?:\$\?|\$\w+ -eq 0)$/i
const FAILING_EXIT = /^(?:throw\b|exit (?:[1-9]|\$))/i
const SILENCED = / -(?:ErrorAction|ea)[ :](?:SilentlyContinue|Ignore|0)\b/i
/** A cmdlet leaves the failure of a program before it standing, but this one stops the program. */
const CUTS_SHORT = /^select(?:-object)? .*-f(?:irst)?\b/i
const CMDLET =
  /^(?:(?:get|set|new|add|remove|copy|move|test|push|pop|start|stop|write|out|format|select|where|sort|tee|foreach|measure|join|split|resolve|invoke|convert\w+)-\w+|select|sls|tee|where|foreach|sort|cd|pushd|popd|echo|ls|dir|cat|gc|gci|ft|fl|measure|rm|del|sleep|exit|throw|[%?])$/

const isCmdlet = ({ launcher }: Command) => CMDLET.test(launcher) || ACTING_METHOD.test(launcher)

export function parsePwsh(line: string, start: Place, parsers: Parsers): Command[] {
  const { shell } = start
  /** The commands whose output each variable holds. */
  const captured = new Map<string, Command[]>()

  /** The exit code of `pwsh` is that of its last statement, and none of a block's. */
  function aside({ body }: Group, place: Place, isConditional = true): Command[] {
    const before = shell.statuses.get('lastexitcode')
    const commands = disown(
      list(body, { ...place, decidesExit: false, isConditional: place.isConditional || isConditional }),
    )
    if (isConditional && before !== shell.statuses.get('lastexitcode')) shell.statuses.set('lastexitcode', [])
    return commands
  }

  function stage({ items, redirects }: Stage, outer: Place): { inner: Command[]; own: Command[] } {
    const place = redirected(outer, redirects)
    const head = items[isBare(items[0], /^[&.]$/) ? 1 : 0]
    if (isGroup(head) && items.at(-1) === head && head.bracket !== '@{')
      return { inner: [], own: aside(head, place, false) }
    const inner = blocksIn(items).flatMap((group) =>
      aside(group, { ...place, stdout: 'hidden' }, group.bracket.endsWith('{')),
    )
    const own = simpleCommand(wordsOf(items), place, parsers)
    const isSilenced = /^(?:SilentlyContinue|Ignore)$/i.test(shell.values.get('erroractionpreference') ?? '')
    for (const it of own) if (isCmdlet(it) && (isSilenced || SILENCED.test(it.text))) it.stderr = 'hidden'
    return { inner, own }
  }

  function pipeline(stages: Stage[], place: Place): Command[] {
    const parsed = stages.map((it) => stage(it, place))
    const own = parsed.map((it) => it.own)
    const filters = own.slice(1).flat()
    const isCutShort = filters.some(({ text }) => CUTS_SHORT.test(text))
    const program = own.findLast((commands) => !commands.every(isCmdlet))
    if (program && isCutShort) shell.statuses.set('lastexitcode', [])
    else if (program?.some(({ ownsStatus }) => ownsStatus)) shell.statuses.set('lastexitcode', ownersOf(program))
    pipe(own, !isCutShort && filters.every(isCmdlet))
    // `$out | Select-Object -Last 9` shows what was kept in `$out`.
    const variable = /^(?:echo|write-output|write-host) \$(\w+)$/.exec(own[0]?.[0]?.text ?? '')?.[1]?.toLowerCase()
    const shown = place.stdout === 'shown' && !place.isConditional ? captured.get(variable ?? '') : undefined
    for (const command of shown ?? [])
      Object.assign(command, { stdout: 'shown', filters: [...command.filters, ...filters] })
    if (shown) captured.delete(variable ?? '')
    return parsed.flatMap((it) => [...it.inner, ...it.own])
  }

  function assignment([first, ...rest]: Stage[], place: Place): Command[] {
    const [variable, , ...items] = first?.items ?? []
    const name = textOf(variable).slice(1).toLowerCase()
    const value = rest.length === 0 ? valueIn(items) : undefined
    const stages = [{ redirects: first?.redirects ?? [], items }, ...rest]
    const commands = value === undefined ? statement(stages, { ...place, stdout: 'hidden' }) : []
    assign(shell, name, value)
    captured.set(name, commands)
    return commands
  }

  function block(items: Item[], place: Place): Command[] {
    return items.flatMap((item, at) => {
      if (!isGroup(item)) return []
      const isTry = isBare(items[at - 1], /^try$/i)
      const commands = aside(item, place, !isTry && !isBare(items[at - 1], /^(?:finally|if)$/i))
      // A `catch` can swallow what a cmdlet would have said.
      if (isTry) for (const command of commands.filter(isCmdlet)) command.stderr = 'hidden'
      return commands
    })
  }

  function statement(stages: Stage[], place: Place): Command[] {
    const items = stages[0]?.items ?? []
    if (isBare(items[0], BLOCK_KEYWORD)) return stages.flatMap((it) => block(it.items, place))
    return isBare(items[1], /^\+?=$/) ? assignment(stages, place) : pipeline(stages, place)
  }

  /** An `if` on the status of earlier commands: what `&&` and `|| exit 1` are written as in Windows PowerShell. */
  function statusTest([keyword, condition, branch, ...otherwise]: Item[], place: Place) {
    if (!isBare(keyword, /^if$/i) || !isGroup(branch)) return undefined
    const asked = textOf(condition)
    const tested = statusIn(asked, shell)?.of ?? []
    if (tested.length === 0) return undefined
    const lastWords = textOf({ bracket: '{', body: branch.body.slice(-1) })
    if (IS_FAILURE.test(asked) && FAILING_EXIT.test(lastWords)) {
      for (const command of tested) command.decidesExit ||= start.decidesExit && !place.isConditional
      const commands = [...aside(branch, { ...place, isGuard: true }), ...block(otherwise, place)]
      return { commands, needs: tested }
    }
    if (!IS_SUCCESS.test(asked)) return undefined
    // Where the branch is skipped, `$?` stays false, and so does the line.
    const isAnd = asked === '$?' && otherwise.length === 0
    for (const command of tested) command.decidesExit ||= isAnd && place.decidesExit
    const onSuccess = { ...place, needs: tested }
    return {
      commands: isAnd ? list(branch.body, onSuccess) : [...aside(branch, onSuccess), ...block(otherwise, place)],
    }
  }

  function list(pipelines: Pipeline[], outer: Place): Command[] {
    const lastChain = pipelines.findLastIndex(({ after }) => after !== '&&')
    let guarded = outer.needs
    let previous: Command[] = []
    let isAfterOr = false
    const all: Command[] = []
    let disowned = 0
    for (const [index, { stages, after }] of pipelines.entries()) {
      if (after !== '&&') {
        isAfterOr = after === '||'
        disown(all.slice(disowned))
        disowned = all.length
      }
      const isDetached = isBare(stages.at(-1)?.items.at(-1), /^&$/)
      const followsUnknown = after === '&&' && previous.length === 0
      const place: Place = {
        ...outer,
        isConditional: outer.isConditional || isAfterOr || isDetached || followsUnknown,
        decidesExit: outer.decidesExit && index >= lastChain && !isAfterOr && !isDetached,
        needs: after === '&&' && previous.length > 0 ? previous : guarded,
      }
      const test = statusTest(stages[0]?.items ?? [], place)
      const commands = test?.commands ?? statement(stages, place)
      if (isAfterOr || isDetached) disown(commands)
      guarded = test?.needs ?? guarded
      previous = ownersOf(commands)
      shell.statuses.set('?', previous)
      for (const command of commands) all.push(command)
    }
    return all
  }

  return list(pipelinesOf(line, start.allowance), start)
}
