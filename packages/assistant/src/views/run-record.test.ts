import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

const session = 'main'
const bash = (command: string, output = '') => ({ calls: [{ name: 'bash', input: { command }, output }] })

/** Step 1 is the scene's own. */
async function twoMoreTurns() {
  const scene = await openScene()
  scene.main.endTurn()
  scene.main
    .work('Test it.', bash('npm test', '[exit code: 1]'), { text: 'Perfect! The `lexer` still fails.' })
    .endTurn()
  scene.main
    .work('Ship it.', bash('npm run lint && npm run build'), bash('git push'), { text: 'Pushed to main.' })
    .endTurn()
  return scene
}

test('the record has every step in a chapter, and each command line once', async () => {
  const scene = await twoMoreTurns()
  const record = await scene.record({ session, since: 'run' })
  expect(record).toMatchObject({ from: 1, to: 6, turns: 3, tokens: { input: 60, cached: 540, output: 30 } })
  expect(record.outline.map(({ from, to, title, prompt }) => [from, to, title, prompt])).toEqual([
    [1, 1, 'I will start with the lexer.', 'Fix the parser.'],
    [2, 3, 'The lexer still fails.', 'Test it.'],
    [4, 6, 'Pushed to main.', 'Ship it.'],
  ])
  expect(
    record.checks.rows.map(({ step, results }) => [step, ...results.map((it) => `${it.kind} ${it.outcome}`)]),
  ).toEqual([
    [2, 'test failed'],
    [4, 'lint passed', 'build passed'],
  ])
  expect([record.failures.rows, record.actions.rows]).toEqual([
    [{ step: 2, command: 'npm test' }],
    [{ step: 5, kind: 'push', ok: true, command: 'git push' }],
  ])
  expect(scene.world.asked).toEqual([])
})

test.each([['turn' as const], [3], [{ from: 4, to: 99 }]])(
  'the record since %j has nothing from before',
  async (since) => {
    const record = await (await twoMoreTurns()).record({ session, since })
    expect(record).toMatchObject({
      from: 4,
      to: 6,
      turns: 1,
      tokens: { output: 15 },
      failures: { total: 0 },
      checks: { total: 1 },
    })
    expect(record.instructions.rows).toEqual([{ step: 4, kind: 'message', text: 'Ship it.', attached: 0 }])
  },
)

test('a long list is its latest rows and a count, and no credential is in any', async () => {
  const scene = await openScene()
  const key = `sk-${'q7Zt2Lw9Xc4Vb8Nm'.repeat(2)}`
  const removals = Array.from({ length: 400 }, (_, at) => bash(`rm ${'x'.repeat(270)}${at} ${key}`))
  scene.main.work(`Use ${key} here.`, ...removals, { text: `The key is ${key} now.` })
  const record = await scene.record({ session, since: 'run' })
  expect([record.actions.total, record.actions.rows.length, record.actions.rows.at(-1)?.step]).toEqual([400, 300, 401])
  expect(JSON.stringify(record)).not.toContain('q7Zt2')
})

test('a job that the host no longer runs is not called running', async () => {
  const scene = await openScene()
  scene.main.work('Build.', bash('make', 'started background job j')).endTurn()
  for (const [isRunning, state] of [
    [true, 'running'],
    [false, 'unknown'],
  ] as const) {
    scene.world.host.isJobRunning = () => isRunning
    expect((await scene.record({ session, since: 'run' })).jobs.rows).toEqual([{ step: 2, command: 'make', state }])
  }
})

test('a job that began earlier is in the last turn for as long as it runs', async () => {
  const scene = await openScene()
  scene.main.work('Serve.', bash('npm run dev', 'started background job j')).endTurn()
  scene.main.work('Go on.', { text: 'Going.' })
  for (const isRunning of [true, false]) {
    scene.world.host.isJobRunning = () => isRunning
    expect((await scene.record({ session, since: 'turn' })).jobs.total).toBe(Number(isRunning))
  }
})

test('of many subagents that died with their host, none is called working', async () => {
  const scene = await openScene()
  const start = (at: number) => ({
    name: 'subagent',
    input: { description: `Part ${at}`, prompt: `Do part ${at}.` },
    output: `started subagent child-${at}`,
  })
  scene.main.work('Split it.', { calls: Array.from({ length: 14 }, (_, at) => start(at)) }).endTurn()
  const { rows } = (await scene.record({ session, since: 'run' })).subagents
  expect(rows.map(({ state }) => state)).toEqual(Array(14).fill('stopped'))
})

test('the command of a stall is masked too', async () => {
  const scene = await openScene()
  const call = bash(`./deploy sk-${'q7Zt2Lw9Xc4Vb8Nm'.repeat(2)}`, 'Denied\n[exit code: 1]')
  scene.main.work('Deploy.', ...Array(8).fill(call))
  const { alert } = await scene.record({ session, since: 'run' })
  expect(alert?.text).toMatch(/deploy \S*\*\*\*/)
})

test.each([
  ['cd /repo && npm test', 'npm test'],
  ['cd /repo/web && npm test', 'cd web && npm test'],
  ['cd /repo-two && npm test', 'cd /repo-two && npm test'],
  ['git checkout old\n\nnpm test \\\n  --silent\n', 'git checkout old ↵ npm test --silent'],
])('the command %j reads %j', async (command, row) => {
  const scene = await openScene()
  scene.main.push({ type: 'session', version: 4, id: session, cwd: '/repo' })
  scene.main.work('Test.', bash(command, '[exit code: 1]'))
  const { checks, failures } = await scene.record({ session, since: 'run' })
  expect([checks.rows[0]?.command, failures.rows[0]?.command]).toEqual([row, row])
})

test('a todo that is taken up in turn after turn names only its first chapter', async () => {
  const scene = await openScene()
  scene.main.endTurn()
  for (const text of ['The form is there now.', 'The form is saved now.']) {
    scene.main.startTurn()
    scene.main.startStep()
    scene.main.append('todo/write', { todos: [{ content: 'Build the app', status: 'in_progress' }] })
    scene.main.finishStep({ text })
    scene.main.endTurn()
  }
  const { outline } = await scene.record({ session, since: 1 })
  expect(outline.map(({ title }) => title)).toEqual(['Build the app', 'The form is saved now.'])
})

test('a question about an old step is briefed on it, also in a chat that has been told the run', async () => {
  const scene = await openScene()
  const later = Array.from({ length: 300 }, (_, at) => bash(`echo ${at}`, 'Nothing of note. '.repeat(40)))
  scene.main.work('Go.', bash('cat motto', 'Otters hold hands'), ...later)
  expect(await scene.ask('Well?')).not.toContain('Otters')
  const briefing = await scene.ask('What happened there?', { subject: { kind: 'steps', from: 2, to: 2 } })
  expect(briefing).toMatch(/Otters hold hands.*The user asks about: step 2\n/s)
})

test.each([
  ['Perfect! I added the flag.\n```sh\nrun --flag\n```', 'I added the flag.'],
  ['```sh\nrun --flag\n```', 'run --flag'],
  ['To build it, run ```make all```', 'To build it, run make all'],
  ['```sh\n```', undefined],
])('beside an idle agent the strip has the substance of %j', async (text, conclusion) => {
  const scene = await openScene()
  scene.main.work('Add it.', { text }).endTurn()
  expect((await scene.view('progress', session)).conclusion).toBe(conclusion)
})
