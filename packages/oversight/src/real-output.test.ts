import { readdirSync, readFileSync } from 'node:fs'
import { foldTimeline } from '@side-assistant/progress'
import { step, tool, turn } from '@side-assistant/progress/testing'
import { describe, expect, test } from 'vitest'
import { checksOf } from './index.ts'

const fixtures = new URL('../fixtures/', import.meta.url)

/** Each run of a fixture starts with `#### <passed, failed or empty>, exit <code>: <command>`. */
function runsIn(file: string) {
  const [, ...runs] = readFileSync(new URL(file, fixtures), 'utf8').split(/^#### /m)
  return runs.map((run) => {
    const [, truth, code, command = '', output = ''] = /^(\w+), exit (\d+): (.*)\n([\s\S]*)/.exec(run) ?? []
    return { truth, exitCode: Number(code), command, output }
  })
}

function outcomeOf(command: string, output: string, exitCode: number, shell = 'bash') {
  const text = `${output || '(no output)\n'}${exitCode ? `[exit code: ${exitCode}]` : ''}`
  return checksOf(foldTimeline(turn(step(tool(shell, { command }, text)))))[0]?.outcome
}

const COUNTS = Array.from({ length: 20 }, (_, at) => at + 1)
const SEARCHES = [
  'pass',
  'fail',
  'error',
  'ok',
  'Tests',
  'pass|fail',
  'error|warn',
  'result',
  'ok|fail',
  'ok|error',
  'pass|error',
  'passing|failed',
]
type Filter = [command: string, apply: (lines: string[]) => string[]]
const grep = (words: string, flag: string): Filter => [
  `grep -${flag}E '${words}'`,
  (lines) => lines.filter((it) => RegExp(words, flag).test(it)),
]
const FILTERS = [
  ...COUNTS.map((count): Filter => [`tail -${count}`, (lines) => lines.slice(-count)]),
  ...COUNTS.map((count): Filter => [`head -${count}`, (lines) => lines.slice(0, count)]),
  ...SEARCHES.flatMap((words) => [grep(words, ''), grep(words, 'i')]),
]

/** Runs with no word of their result that can be relied on. */
const WORDLESS = /^(?:npm run build|oxlint --deny-warnings|yarn build passed)/
/** A program that nobody knows has the last word, or fails without one. */
const ENDS_IN_SCRIPT = /^> .*node b\.js\n(?![^✖]*✖)/m

describe.each(readdirSync(new URL('runners', fixtures)))('what %s holds', (file) => {
  test.each(runsIn(`runners/${file}`))('$command, $truth', ({ truth, exitCode, command, output }) => {
    const bare = outcomeOf(command, output, exitCode)
    const whole = outcomeOf(`${command} 2>&1 | tail -99`, output, 0)
    if (truth === 'empty') return expect([bare, whole]).not.toContain('passed')
    const misread = FILTERS.filter(([filter, apply]) => {
      const shown = apply(output.match(/.*\n/g) ?? []).join('')
      const outcome = outcomeOf(`${command} 2>&1 | ${filter}`, shown, filter.startsWith('grep') && !shown ? 1 : 0)
      return outcome !== truth && outcome !== 'unknown'
    }).map(([filter]) => filter)
    const isWordless =
      WORDLESS.test(`${command} ${truth}`) || (command.startsWith('npm') && ENDS_IN_SCRIPT.test(output))
    expect({ bare, whole }).toEqual({ bare: truth, whole: isWordless ? 'unknown' : truth })
    expect(misread).toEqual([])
  })
})

describe('what PowerShell 7 exits with around a program that says nothing of its result', () => {
  /** The line keeps the program's status to itself. */
  const HIDES_STATUS =
    /-First|\| tail|; \$out$|Pop-Location(?: \})?$|^\(|^& \{|exit 0$|\|\| echo|git status|^foreach|-eq 0\) \{ tsc|'Stop'/
  test.each(runsIn('pwsh.txt'))('$command, $truth', ({ truth, exitCode, command, output }) => {
    const isOpen = HIDES_STATUS.test(command) || (truth === 'failed' && /tsc|BAD/.test(command))
    for (const text of [output, output.replaceAll('\n', '\r\n')])
      expect(outcomeOf(command, text, exitCode, 'pwsh')).toBeOneOf(isOpen ? [truth, 'unknown'] : [truth])
  })
})
