import { foldTimeline } from '@side-assistant/progress'
import { flat, reply, step, tool, turn, user } from '@side-assistant/progress/testing'
import { describe, expect, test } from 'vitest'
import { actionsOf, alertOf, evidenceOf, openFailuresOf, stallsOf, totalsOf } from './index.ts'

type Records = Parameters<typeof flat>

const fold = (...records: Records) =>
  foldTimeline(flat({ kind: 'session', id: 's', format: 4, cwd: '/repo' }, ...records))
const bash = (command: string, output = '', exitCode = 0, more = {}) =>
  step(tool('bash', { command, ...more }, exitCode ? `${output}\n[exit code: ${exitCode}]` : output))
const edit = (file_path: string, isError = false) =>
  step(
    tool('edit', { file_path, old_string: 'a', new_string: 'b' }, isError ? 'Error: not found' : 'Edited.', {
      isError,
    }),
  )

test.each<[string, string, number, string]>([
  ['git -C api commit -m "stop git push --dry-run"', '', 0, 'commit true'],
  ['git commit -m x && git push', '[main 1234abc] x\n ! [rejected] main -> main', 1, 'commit true, push false'],
  ['git commit -m x && git push', 'nothing to commit, working tree clean', 1, 'commit false'],
  ['git push 2>&1 | tail -1', 'error: failed to push some refs', 0, 'push false'],
  ['git push > log 2>&1; ls', '', 0, 'push undefined'],
  ['pnpm -r publish', '', 0, 'publish true'],
  ['python -m pip install requests', 'ERROR: No matching distribution', 1, 'install false'],
  ['rm -rf out; ls', '', 0, 'delete true'],
  ['rm a; ls', "rm: cannot remove 'a'", 0, 'delete false'],
  ['git reset --hard && git clean -fd', '', 0, 'discard true, discard true'],
  ['lsof -ti :3000 | xargs kill -9', '', 0, 'kill true'],
  ['git push --dry-run; git clean -nd; git restore --staged a; git stash pop; kill -0 1; git checkout main', '', 0, ''],
  ['echo "rm -rf /"; grep "git push" a', '', 0, ''],
])('%j printing %j with exit code %i did %j', (command, output, exitCode, expected) => {
  const actions = actionsOf(fold(turn(bash(command, output, exitCode))))
  expect(actions.map(({ kind, ok }) => `${kind} ${ok}`).join(', ')).toBe(expected)
})

describe('open failures', () => {
  const openAfter = (...steps: Records) =>
    openFailuresOf(fold(turn(...steps), turn(step(user('Thanks'), reply('Welcome.'))))).map((it) => it.step)
  const [failed, passed] = ['1 failed in 0.1s', '5 passed in 0.1s']

  test.each<[string, Records]>([
    ['an edit that was redone', [edit('a.ts', true), edit('/repo/src/../a.ts')]],
    ['an edit that sed made instead', [edit('src/a.ts', true), bash('sed -i s/a/b/ src/a.ts')]],
    ['a search with no match', [bash('cd src && grep -r nothing .', '', 1)]],
    [
      'a rejected command',
      [step(tool('bash', { command: 'make' }, 'Error: the user rejected tool "bash"', { isError: true }))],
    ],
    ['a test covered by a full pass', [bash('pytest tests/a.py::one', failed, 1), bash('pytest | tail', passed)]],
    ['a test covered by its folder', [bash('pytest tests/a.py -k one', failed, 1), bash('pytest tests/', passed)]],
    ['a test covered by the project’s task', [bash('pytest a.py', failed, 1), bash('make test', passed)]],
    [
      'the same folder, named another way',
      [bash('npm test', '', 1, { workdir: 'api' }), bash('cd /repo/api && npm t')],
    ],
    ['a push that then worked', [bash('git push', '', 1), bash('git push -u origin HEAD')]],
  ])('%s is none', (_case, steps) => expect(openAfter(...steps)).toEqual([]))

  test.each<[string, Records]>([
    [
      'tests in another folder',
      [bash('npm test', '', 1, { workdir: 'api' }), bash('npm test', '', 0, { workdir: 'web' })],
    ],
    ['tests of another package', [bash('pnpm --filter api test', '', 1), bash('pnpm --filter web test')]],
    ['a full run, of which a part passed', [bash('pytest', failed, 1), bash('pytest a.py', passed)]],
    ['a full run, of which some tests passed', [bash('pytest', failed, 1), bash('pytest -k fast', passed)]],
    ['a piped failure', [bash('pytest | tail', failed), bash('ruff check')]],
    ['a migration', [bash('python migrate.py', 'Traceback', 1), bash('python other.py')]],
    ['an edit of a namesake', [edit('api/a.ts', true), edit('web/a.ts')]],
  ])('%s stays open, past a turn of thanks', (_case, steps) => expect(openAfter(...steps)).toEqual([1]))
})

describe('stalls', () => {
  const kindsAfter = (...steps: Records) =>
    stallsOf(fold({ kind: 'turn-start' }, ...steps)).map(({ kind, from, to }) => `${kind} ${from}-${to}`)
  const error = (line: number) => `a.ts(${line},1): error TS2304: Cannot find name 'x'.`
  const poll = (output: string) => step(tool('job_output', { job_id: 'j' }, `${output}\n[status: running]`))
  const job = bash('npm test', 'started background job j')

  test('similar commands that fail alike behind pipes', () => {
    const steps = [
      bash('tsc | head', error(1)),
      edit('a.ts'),
      bash('npm run build | tail', error(2)),
      edit('a.ts'),
      bash('tsc -p . | cat', error(3)),
    ]
    expect(kindsAfter(steps)).toEqual(['repeating 1-5'])
  })

  test('a job that is read with nothing new, until it prints', () => {
    const silent = [job, ...Array(3).fill(poll('(no new output)'))]
    expect(kindsAfter(silent)).toEqual(['polling 2-4'])
    expect(alertOf(fold({ kind: 'turn-start' }, silent))).toMatchObject({ kind: 'polling', text: 'bash npm test' })
    expect(alertOf(fold({ kind: 'turn-start' }, silent, poll('1 of 9')))).toBeUndefined()
  })

  test('empty searches and a job that prints are none', () => {
    expect(kindsAfter(Array(4).fill(bash('grep -r x .', '', 1)), job, Array(4).fill(poll('more')))).toEqual([])
  })

  test('a quick command that takes long is one, and tests that take as long are not', () => {
    const lasting = (command: string) => [
      { kind: 'step-start', time: 0 } as const,
      tool('bash', { command }, ''),
      { kind: 'step-end', time: 900_000 } as const,
    ]
    expect(kindsAfter(lasting('git push'), lasting('npm test'))).toEqual(['held 1-1'])
  })
})

describe('finishing', () => {
  const kindAfter = (...records: Records) => alertOf(fold(...records))?.kind
  const started = (command: string) => bash(command, 'started background job j')
  const notice = (source: string, text: string, sender?: string) => user(text, { human: false, source, sender })

  test('waits for the agent’s own job, but not for a server or a job that the host has lost', () => {
    expect(kindAfter(turn(started('python train.py')))).toBeUndefined()
    expect(kindAfter(turn(started('python train.py')), { kind: 'job-end', id: 'j', status: 'completed' })).toBe(
      'finished',
    )
    expect(kindAfter(turn(started('npm run dev')))).toBe('finished')
    expect(alertOf(fold(turn(started('npm test'))), { isJobRunning: () => false })?.kind).toBe('finished')
  })

  test('waits for a reminder, and for a subagent', () => {
    const reminder = JSON.stringify({ id: 'r', kind: 'after', scheduledAt: '2027-01-01T00:00:00Z' })
    const scheduled = turn(step(tool('schedule_create', {}, reminder)))
    const delegated = turn(step(tool('subagent', { prompt: 'Look.' }, 'started subagent child')))
    expect([kindAfter(scheduled), kindAfter(delegated)]).toEqual([undefined, undefined])
    expect(kindAfter(scheduled, turn(step(user('And the docs?'), reply('Updated.'))))).toBe('finished')
    expect(kindAfter(scheduled, turn(step(notice('schedule', 'schedule_id_json: "r"'))))).toBe('finished')
    expect(
      kindAfter(delegated, turn(step(notice('subagent-settled', 'Background subagent child finished.', 'child')))),
    ).toBe('finished')
  })

  describe('after a restart of the host', () => {
    const ended = (...steps: Records): Records => [
      { kind: 'turn-start' },
      ...steps,
      { kind: 'turn-end', outcome: 'completed', time: 1 },
    ]
    const delegates = (answer = 'started subagent child') => step(tool('subagent', { prompt: 'Look.' }, answer))
    const asJob = delegates('started background subagent job j')
    const settled = step(notice('subagent-settled', 'Background subagent child finished.', 'child'))
    const wakes = step(user('More.'), tool('send_message', { agent_id: 'child' }, 'sent'))
    const host = { startedAt: 2, hasRunningSubagents: () => false, isJobRunning: () => false }

    test.each<[string, string, Records]>([
      ['a subagent that was working', 'subagent-lost', ended(delegates())],
      ['one that was woken again', 'subagent-lost', ended(delegates(), settled, wakes)],
      ['tests that were running', 'job-lost', ended(started('npm test'))],
      ['a server', 'finished', ended(started('npm run dev'))],
      ['a subagent that had reported', 'finished', ended(delegates(), settled)],
      ['one whose job had ended', 'finished', ended(asJob, { kind: 'job-end', id: 'j', status: 'completed' })],
      [
        'one whose job was read',
        'finished',
        ended(asJob, step(tool('job_output', { job_id: 'j' }, 'x\n[status: completed]'))),
      ],
      ['one of an earlier request', 'finished', [ended(delegates()), ended(step(user('Other.')), bash('make'))]],
      [
        'one that the user only asked about',
        'subagent-lost',
        [ended(delegates()), ended(step(user('Well?'), reply('Soon.')))],
      ],
      [
        'a job that was only read since',
        'job-lost',
        [
          ended(started('python train.py')),
          ended(step(user('Well?'), tool('job_output', { job_id: 'j' }, '[status: running]'))),
        ],
      ],
      ['those of a fork’s parent', 'finished', [ended(delegates(), started('npm test')), { kind: 'forked' }]],
    ])('%s gives %s', (_, expected, records) => {
      const alert = alertOf(fold(...records), host)
      expect(alert?.kind === 'failed' ? alert.text : alert?.kind).toBe(expected)
    })
  })

  test('alerts again once an error has halted a goal', () => {
    const goal = { kind: 'goal', goal: { objective: 'Ship', phase: 'active' } } as const
    const died = [{ kind: 'turn-start' }, { kind: 'turn-end', outcome: 'error' }] as const
    expect(kindAfter(goal, [...died], turn(step(reply('Done.'))))).toBe('finished')
    expect(kindAfter(goal, [...died], goal, turn(step(reply('Done.'))))).toBeUndefined()
  })
})

test('a command since the tests may have changed files, and a look may not', () => {
  const mayHave = (command: string) =>
    evidenceOf(fold(turn(bash('npm ci && npm test'), bash(command))))?.checks[0]?.mayHaveChangedMore
  expect(['sed -i s/a/b/ a', 'echo x > a', 'git status | head', 'cat a'].map(mayHave)).toEqual([
    true,
    true,
    false,
    false,
  ])
})

test('tokens that the log does not give are not counted as none', () => {
  const counted = { ...reply('Hi.'), usage: { inputTokens: 5, cacheReadTokens: 7, outputTokens: 2 } }
  expect(totalsOf(fold(turn(step(reply('Hi.')))))).toEqual({ uncountedSteps: 1 })
  expect(totalsOf(fold(turn(step(reply('Hi.')), step(counted), step(counted))))).toEqual({
    tokens: { input: 10, cached: 14, output: 4 },
    uncountedSteps: 1,
  })
})
