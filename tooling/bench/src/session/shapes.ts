import { DATA_FILES } from './data-files.ts'
import { fill, type ScriptCall, type ScriptStep, type ScriptTurn, write } from './generate.ts'
import { PHRASES } from './phrases.ts'
import { createRandom, type Random } from './random.ts'

/** A session, and an id that one of its early steps holds and no other. */
export interface Shaped {
  turns: ScriptTurn[]
  id: string
}

/** At a scale of 1. */
export const SIZE = { dataChars: 1_500_000, turnSteps: 300 }
/** DSH cuts a result at 50 kB. */
const RESULT_CHARS = 48_000
const CODE = ['const {thing} = await {fn}(options.{thing}, {n})', 'if (!{thing}) return {fn}({thing})']
const FAILURE = ['FAIL {path} > keeps the {thing}', 'AssertionError: expected {n} to be {n}', '  at {fn} ({path}:{n})']

/** Five sessions that print data files and five that work through one long turn, in turns. */
export const shapedSessions = (scale: number): Shaped[] =>
  Array.from({ length: 10 }, (_, seed) => (seed % 2 === 0 ? dataSession : workSession)(scale, seed))

/** It prints lockfiles, CSV and minified code. */
export function dataSession(scale: number, seed: number): Shaped {
  const random = createRandom(seed)
  const calls = Array.from({ length: Math.ceil((scale * SIZE.dataChars) / RESULT_CHARS) }, (): ScriptCall => {
    const { path, separator, entry } = random.pick(DATA_FILES)
    let text = entry(random)
    while (text.length < RESULT_CHARS) text += separator + entry(random)
    return { command: [`tail -c +${random.int(1, 1e7)} ${path} | head -c ${RESULT_CHARS}`], result: [text] }
  })
  return oneTurnOf(calls, random)
}

/** It reads, edits and writes files, and runs tests that fail every other time. */
export function workSession(scale: number, seed: number): Shaped {
  const random = createRandom(seed)
  const code = (chars: number) => write(CODE, chars, random).join('\n')
  const using = (name: string, args: object, result: string): ScriptCall => ({
    command: [],
    tool: { name, args },
    result: [result],
  })
  const round = (): ScriptCall[] => {
    const path = fill('{path}', random)
    const command = [`pnpm vitest run ${path}`]
    const edit = () =>
      using(
        'edit',
        { file_path: path, old_string: code(80), new_string: code(120) },
        `The file ${path} has been updated successfully.`,
      )
    return [
      using('read', { file_path: path }, code(800)),
      edit(),
      { command, result: [...write(FAILURE, 400, random), ' Tests  1 failed | 8 passed (9)'], exitCode: 1 },
      edit(),
      using('write', { file_path: fill('{path}', random), content: code(400) }, 'Created file'),
      { command, result: [' Tests  9 passed (9)'] },
    ]
  }
  return oneTurnOf(Array.from({ length: (scale * SIZE.turnSteps) / 6 }, round).flat(), random)
}

function oneTurnOf(calls: ScriptCall[], random: Random): Shaped {
  const id = random.hex(40)
  const { prompt, thought, answer } = PHRASES.en
  const stepOf = (made: ScriptCall[]): ScriptStep => ({
    reasoning: write(thought, 80, random),
    answer: write(answer, 20, random),
    calls: made,
  })
  // Within a long result, of which a briefing shows nothing unless the question names it.
  const listing = Array.from({ length: 200 }, (_, line) => `${line === 100 ? id : random.hex(40)} refs/tags/v${line}`)
  const all = calls.toSpliced(3, 0, { command: ['git show-ref --tags'], result: listing })
  return {
    id,
    turns: [{ prompt: write(prompt, 120, random), steps: [...all.map((call) => stepOf([call])), stepOf([])] }],
  }
}
