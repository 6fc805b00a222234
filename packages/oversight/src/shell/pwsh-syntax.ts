import { type Allowance, TooLarge } from './allowance.ts'
import { MAX_DEPTH } from './command.ts'

// No parser of PowerShell is published for JavaScript, so this reads as much as deciding whose exit code it is needs.

const TOKEN =
  /<#[\s\S]*?(?:#>|$)|#.*|`\r?\n|(@(['"])\r?\n[\s\S]*?(?:\n\2@|$))|(&&|\|\||[|;\n{}()]|[$@]\(|@\{)|([\d*]?>>?(?:&1|[ \t]*(?:'[^']*'|"[^"]*"|[^\s;|)}]+)))|((?:'[^']*'?|"(?:`[\s\S]|[^"`])*"?|\$\{[^}]*\}?|`.|[^\s'"`|;{}()&>])+|&)/g
const QUOTED = /'([^']*)'?|"((?:`[\s\S]|[^"`])*)"?/g
/** `$code=$LASTEXITCODE` is one token, and three words. */
const TIGHT_ASSIGNMENT = /^(\$[\w:]+)=(.*)$/s

export interface Word {
  text: string
  isQuoted: boolean
}

/** What is between brackets. */
export interface Group {
  bracket: string
  body: Pipeline[]
}

export type Item = Word | Group

export interface Stage {
  items: Item[]
  redirects: string[]
}

export interface Pipeline {
  stages: Stage[]
  /** The operator before it. */
  after: string
}

export const isGroup = (item: Item | undefined): item is Group => item !== undefined && 'body' in item
export const textOf = (item: Item | undefined): string =>
  isGroup(item)
    ? item.body.flatMap(({ stages }) => stages.flatMap(({ items }) => items.map(textOf))).join(' ')
    : (item?.text ?? '')

const wordOf = (token: string): Word => ({ text: token.replace(QUOTED, '$1$2'), isQuoted: /^['"]/.test(token) })

function wordsOf(token: string): Word[] {
  const [, variable, value = ''] = TIGHT_ASSIGNMENT.exec(token) ?? []
  return (variable ? [variable, '=', value].filter(Boolean) : [token]).map(wordOf)
}

export function pipelinesOf(line: string, allowance: Allowance): Pipeline[] {
  const root: Pipeline[] = []
  const open: { body: Pipeline[]; stage: Stage }[] = []
  let body = root
  let stage: Stage = { items: [], redirects: [] }
  /** The operator that the next word follows, if that word starts a stage. */
  let pending: string | undefined = ';'
  function add(...items: Item[]) {
    if (pending) {
      stage = { items: [], redirects: [] }
      if (pending !== '|' || body.length === 0) body.push({ stages: [], after: pending })
      body.at(-1)?.stages.push(stage)
      pending = undefined
    }
    stage.items.push(...items)
  }
  for (const [, hereString, , operator, redirect, word] of line.matchAll(TOKEN)) {
    allowance.spend('words', 1)
    if (hereString) add({ text: '', isQuoted: true })
    else if (word) add(...wordsOf(word))
    else if (redirect) stage.redirects.push(redirect)
    else if (operator === ')' || operator === '}') {
      ;({ body, stage } = open.pop() ?? { body, stage })
      pending = undefined
    } else if (operator && /[({]/.test(operator)) {
      const group: Group = { bracket: operator, body: [] }
      add(group)
      if (open.push({ body, stage }) > MAX_DEPTH) throw new TooLarge()
      body = group.body
      pending = ';'
    } else if (operator) pending ??= operator
  }
  return root
}
