import type { Command, Place } from './command.ts'
import { type Parsers, pipe, simpleCommand } from './simple-command.ts'

// No parser of PowerShell is published for JavaScript, so this reads as much as deciding whose exit code it is needs.

const TOKEN =
  /<#[\s\S]*?(?:#>|$)|#.*|`\r?\n|(@(['"])\r?\n[\s\S]*?(?:\n\2@|$))|(&&|\|\||[|;\n{}()]|[$@]\()|([\d*]?>>?(?:&1|\s*[^\s;|)}]+))|((?:'[^']*'?|"(?:`[\s\S]|[^"`])*"?|\$\{[^}]*\}|`.|[^\s'"`|;{}()&>]|&(?!&))+)/g
const QUOTED = /'([^']*)'?|"((?:`[\s\S]|[^"`])*)"?/g
const KEYWORD = /^(?:if|elseif|else|foreach|for|while|do|switch|try|catch|finally|function|param|return|[&.])$/i
/** A cmdlet leaves the failure of a program before it standing, but this one stops the program. */
const CUTS_SHORT = /^select(?:-object)? .*-f(?:irst)?\b/i
const isCmdlet = ({ words: [program = ''] }: Command) => /^\w+-\w+$|^(?:select|sls|tee|where|[%?])$/.test(program)

interface Stage extends Pick<Command, 'stdout' | 'stderr'> {
  words: string[]
}

interface Pipeline {
  stages: Stage[]
  /** The operator before it. */
  after: string
  /** How many braces it is within. */
  nesting: number
}

function pipelinesOf(line: string, { stdout, stderr }: Place): Pipeline[] {
  const pipelines: Pipeline[] = []
  let nesting = 0
  let stage: Stage
  const addStage = () => {
    stage = { words: [], stdout, stderr }
    pipelines.at(-1)?.stages.push(stage)
    return stage
  }
  const addPipeline = (after: string) => {
    pipelines.push({ stages: [], after, nesting })
    return addStage()
  }
  stage = addPipeline(';')
  for (const [, hereString, , operator, redirect, word] of line.matchAll(TOKEN)) {
    if (hereString || word) stage.words.push(word?.replace(QUOTED, '$1$2') ?? '')
    else if (redirect?.endsWith('&1')) stage.stderr = stage.stdout === 'hidden' ? 'hidden' : 'merged'
    else if (redirect) {
      if (!redirect.startsWith('2')) stage.stdout = 'hidden'
      if (/^[2*]/.test(redirect)) stage.stderr = 'hidden'
    } else if (operator === '|') addStage()
    else if (operator && (operator !== '\n' || stage.words.length > 0)) {
      nesting += operator === '{' ? 1 : operator === '}' && nesting > 0 ? -1 : 0
      addPipeline(operator)
    }
  }
  return pipelines.filter(({ stages }) => stages.some(({ words }) => words.length > 0))
}

/** `$out = npm test` runs the command and keeps what it prints, and a bare string prints itself. */
function asCommand({ words, ...streams }: Stage): Stage {
  const [first = '', second] = words
  if (first.startsWith('$') && second === '=') return asCommand({ ...streams, words: words.slice(2), stdout: 'hidden' })
  if (KEYWORD.test(first)) return { ...streams, words: words.slice(1) }
  return { ...streams, words: words.length === 1 && /\$LASTEXITCODE/i.test(first) ? ['echo', first] : words }
}

export function parsePwsh(line: string, place: Place, parsers: Parsers): Command[] {
  const pipelines = pipelinesOf(line, place)
  // `exit $LASTEXITCODE` hands on the status of the program before it.
  if (/^exit \$LASTEXITCODE$/i.test(pipelines.at(-1)?.stages[0]?.words.join(' ') ?? '')) pipelines.pop()
  const lastChain = pipelines.findLastIndex(({ after }) => after !== '&&')
  let previous: Command[] = []
  return pipelines.flatMap(({ stages, after, nesting }, index) => {
    const isConditional = place.isConditional || nesting > 0 || after === '||'
    const here = {
      ...place,
      isConditional,
      decidesExit: place.decidesExit && index >= lastChain && !isConditional && !after.endsWith('('),
      needs: after === '&&' ? previous.filter(({ ownsStatus }) => ownsStatus) : place.needs,
    }
    const parsed = stages
      .map(asCommand)
      .map(({ words, ...streams }) => (words.length > 0 ? simpleCommand(words, { ...here, ...streams }, parsers) : []))
    const filters = parsed.slice(1).flat()
    previous = pipe(
      parsed,
      filters.every((filter) => isCmdlet(filter) && !CUTS_SHORT.test(filter.text)),
    )
    return previous
  })
}
