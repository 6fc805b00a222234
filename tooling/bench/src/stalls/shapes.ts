import { call, flat, reply, result, running, step, tool, turn, user } from '@side-assistant/progress/testing'
import { decodeLog, type SessionRecord } from '@side-assistant/records'
import { format4 } from '../session/format-4.ts'
import { generateProse, generateTurns } from '../session/generate.ts'
import { writeLog } from '../session/log.ts'

/** The file that the shapes edit. */
export const FILE = 'src/app.ts'

export interface Shape {
  /** At 1×. */
  size: number
  records(size: number): SessionRecord[]
}

const MINIFIED = 'function(e,t){return e.a[t]||"x"};'
const RUNS = [...' \n"`[/1中', 'a;', '🇩🇪', 'password: a1 ', MINIFIED]

const run = (unit: string, chars: number) => `${unit.repeat(chars / unit.length)}x`
const times = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, at) => make(at))
const asked = (...steps: SessionRecord[][]) => turn(user('Go on.'), steps)
const bash = (command: string, output: string) => tool('bash', { command }, output)
const failing = (text: string) => `${text}\n[exit code: 1]`
const write = (path: string, content: string) => tool('write', { file_path: path, content }, 'Updated file')
const source = (version: number, lines: number) =>
  times(lines, (line) => `export const value${line} = compute(${line}, ${version})`).join('\n')

/** A step's worth of what agents do. */
const work = (at: number) =>
  [
    () => write(`src/part-${at}.ts`, source(at, 20)),
    () => bash(`npm test -- part-${at}`, failing(`FAIL src/part-${at}.test.ts\nTests: 1 failed`)),
    () => bash(`git commit -am "Part ${at}"`, `[main 1234567] Part ${at}`),
    () => tool('read', { file_path: `src/part-${at}.ts` }, source(at, 50)),
  ][at % 4]?.() ?? []

const inEveryField = (text: string) =>
  turn(
    user(text),
    step(
      user(text, { human: false, source: 'tool-jobs' }),
      reply(text, text),
      bash(`npm test ${text}`, failing(text)),
      bash(`npm test '${text.slice(0, 40_000)}' | tail`, failing(text)),
      write(FILE, text),
      tool('edit', { file_path: text, old_string: text, new_string: `y${text}` }, 'Edited'),
      tool('lookup', { query: text }, text, { isError: true }),
      { kind: 'todos', todos: [{ content: text, status: 'in_progress' }] },
    ),
  )

export const SHAPES: Record<string, Shape> = {
  'Ordinary steps': {
    size: 2000,
    records: (steps) => writeLog(generateTurns(steps, 1), format4('main')).flatMap(decodeLog),
  },
  'Steps in one turn': { size: 300, records: (steps) => asked(...times(steps, (at) => step(work(at)))) },
  'Calls in one step': { size: 300, records: (calls) => asked(step(times(calls, work))) },
  'Messages in one turn': {
    size: 300,
    records: (count) => asked(step(times(count, (at) => user(generateProse(300, at), { human: at % 2 === 0 })))),
  },
  'Rewrites of one file': {
    size: 100,
    records: (count) => asked(...times(count, (at) => step(write(FILE, source(at, 700))))),
  },
  'Lines that one edit replaces': {
    size: 2500,
    records: (lines) =>
      asked(
        step(tool('edit', { file_path: FILE, old_string: source(1, lines), new_string: source(2, lines) }, 'Edited')),
      ),
  },
  'Lines that one edit reorders': {
    size: 2500,
    records(lines) {
      const edit = { old_string: source(1, lines), new_string: source(1, lines).split('\n').reverse().join('\n') }
      return asked(step(tool('edit', { file_path: FILE, ...edit }, 'Edited')))
    },
  },
  'Reads of one job, 5 kB each': {
    size: 100,
    records: (count) =>
      asked(
        step(tool('bash', { command: 'npm test', run_in_background: true }, 'started background job a')),
        ...times(count, (at) => step(tool('job_output', { job_id: 'a' }, `${source(at, 120)}\n[status: running]`))),
      ),
  },
  'Dots in a reply': { size: 100_000, records: (chars) => asked(step(reply(run('.', chars)))) },
  'Characters of a heredoc': {
    size: 100_000,
    records: (chars) => asked(step(bash(`cat > a.js <<'EOF'\n${run(MINIFIED, chars)}\nEOF\nnpm test`, 'ok'))),
  },
  'Spaces in a patch’s path': {
    size: 5000,
    records: (chars) => asked(step(tool('apply_patch', { input: `*** Add File: a${run(' ', chars)}\n+a` }, 'Done'))),
  },
  'Characters that wait for approval': {
    size: 100_000,
    records: (chars) =>
      running(call('c', 'write', { file_path: FILE, content: run(MINIFIED, chars) }), {
        kind: 'approval-asked',
        id: 'a',
        toolName: 'write',
        callId: 'c',
        reason: 'It writes.',
      }),
  },
  'Characters that a program prints': {
    size: 100_000,
    records: (chars) =>
      asked(
        step(
          call('p', 'run_code', { code: 'run()' }),
          { kind: 'call', id: 'n', name: 'bash', arguments: '{"command":"cat a"}', parentId: 'p' },
          times(2, (at) => result(at ? 'p' : 'n', run('a\n', chars))),
        ),
      ),
  },
  ...Object.fromEntries(
    RUNS.map((unit): [string, Shape] => [
      `Characters of \`\` ${unit === MINIFIED ? 'minified code' : JSON.stringify(unit)} \`\` in each field`,
      { size: 100_000, records: (chars) => flat(inEveryField(run(unit, chars))) },
    ]),
  ),
}
