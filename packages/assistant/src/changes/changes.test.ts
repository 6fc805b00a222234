import { expect, test, vi } from 'vitest'
import type { DiskChanges, DiskFile } from '../index.ts'
import { openScene } from '../testing/scene.ts'

const edit = (file_path: string, new_string: string, old_string = 'a') => ({
  name: 'edit',
  input: { file_path, old_string, new_string },
})
const bash = (command: string) => ({ name: 'bash', input: { command } })
const file = (path: string, kind: DiskFile['kind'] = 'modified', before = 'a', after = 'b'): DiskFile => ({
  path,
  kind,
  texts: async () => ({ before, after }),
})
const session = 'main'

/** Its disk gives `answer` for the number of steps that had ended at the time asked for. */
async function sceneWith(answer?: (steps: number) => Partial<DiskChanges>) {
  const scene = await openScene()
  scene.main.push({ type: 'session', id: session, version: 4, cwd: '/project' })
  const stepsBy = (time: number) =>
    scene.main.records.filter((record) => record.kind === 'step-end' && (record.time ?? 0) <= time).length
  const exact = { files: [], unseen: [], against: 'snapshot' as const, hasUnseenFolders: false }
  if (answer)
    scene.world.host.disk.look = async () => ({
      changesSince: async (time) => ({ ...exact, ...answer(stepsBy(time)) }),
    })
  return scene
}

test('without the disk, the log’s edits are listed, once for a file however it is spelt', async () => {
  const scene = await sceneWith()
  scene.main.work(
    'Edit.',
    { calls: [edit('src/a.js', 'one'), edit('same.js', 'a')] },
    { calls: [edit('src/../src/a.js', 'two')] },
  )
  expect(await scene.changedFiles({ session, since: 'run' })).toMatchObject({
    against: 'log',
    files: [{ path: 'src/a.js', kind: 'modified', steps: [2, 3] }],
  })
  expect((await scene.fileChanges({ session, since: 'run', path: 'src/a.js' })).edits).toEqual([
    { step: 2, hunks: [{ lines: ['-a', '+one'] }] },
    { step: 3, hunks: [{ lines: ['-a', '+two'] }] },
  ])
})

test('the sheet, the card and the briefing have the disk’s answer, with the edits that it cannot see', async () => {
  const scene = await sceneWith(() => ({ files: [file('by-shell', 'deleted')], unseen: ['.env'] }))
  const steps = Array.from({ length: 6 }, () => ({ text: 'Thinking.' }))
  scene.main.work('Edit.', { calls: [edit('undone.js', 'b'), edit('.env', 'b')] }, ...steps)
  expect((await scene.changedFiles({ session, since: 'run' })).files).toEqual([
    { path: '.env', kind: 'modified', steps: [2] },
    { path: 'by-shell', kind: 'deleted', steps: [] },
  ])
  expect((await scene.countMissed({ session, range: { from: 2, to: 9 } })).changedFiles).toBe(2)
  const briefing = await scene.ask('Well?')
  expect(briefing).toContain('Files changed: (on disk) modified .env; deleted by-shell\n')
  expect(await scene.fileChanges({ session, since: 'run', path: '/etc/hostname' })).toMatchObject({
    hunks: [],
    edits: [],
  })
})

test('a range starts with the run, the last turn or the end of a step', async () => {
  const scene = await sceneWith((steps) => ({ files: [file(`after ${steps}`)] }))
  scene.main.work('Go on.', { text: 'Two.' }, { text: 'Three.' })
  const ranges = (['run', 'turn', 0, 2, 9] as const).map(
    async (since) => (await scene.changedFiles({ session, since })).files[0]?.path,
  )
  expect(await Promise.all(ranges)).toEqual(['after 0', 'after 1', 'after 0', 'after 2', undefined])
})

test.each<[string, string, (steps: number) => Partial<DiskChanges>, string]>([
  ['an exact and empty answer', 'npm test', () => ({}), 'no file changed since'],
  ['a change before them', 'npm test', (steps) => ({ files: steps < 2 ? [file('a')] : [] }), 'no file changed since'],
  ['a change after them', 'npm test', () => ({ files: [file('a')] }), 'files changed since: 1)'],
  [
    'a change later in their line',
    'npm test && sed -i s/a/b/ a',
    (steps) => ({ files: steps < 2 ? [file('a')] : [] }),
    'not known',
  ],
  ['only file times', 'npm test', () => ({ against: 'commit' }), 'not known'],
  ['a submodule', 'npm test', () => ({ hasUnseenFolders: true }), 'not known'],
])('what is said of files since the tests, with %s', async (_, command, answer, said) => {
  const scene = await sceneWith(answer)
  scene.main.work('Test.', { calls: [bash(command)] }).endTurn()
  expect(await scene.ask('Proven?')).toContain(`passed at step 2: ${command} (${said}`)
})

test('what a job wrote while the tests ran is not taken as tested', async () => {
  const scene = await sceneWith((steps) => ({ files: steps < 3 ? [file('a')] : [] }))
  const input = { command: './fix', run_in_background: true }
  scene.main.work('Test.', { calls: [{ name: 'bash', input, output: 'started background job bash-1' }] })
  scene.main.startStep()
  scene.main.append('job/settled', { jobId: 'bash-1', status: 'completed' })
  scene.main.finishStep({ calls: [bash('npm test')] })
  scene.main.endTurn()
  expect((await scene.evidence({ session })).work?.checks).toMatchObject([{ outcome: 'passed', isComplete: false }])
})

test('an edit in the tests’ own step counts if it came after them', async () => {
  const scene = await sceneWith(() => ({}))
  scene.main.work('Test.', { calls: [edit('early', 'b'), bash('npm test'), edit('late', 'b')] }).endTurn()
  expect((await scene.evidence({ session })).work?.checks).toMatchObject([{ changedSince: ['late'] }])
})

test('a question does not wait for a disk that hangs', async () => {
  const scene = await sceneWith()
  scene.world.host.disk.look = () => new Promise(() => {})
  scene.main.work('Test.', { calls: [bash('npm test')] }).endTurn()
  await scene.send('Proven?')
  const asked = await vi.waitUntil(() => scene.world.asked[0], { timeout: 10_000 })
  expect(asked.briefing).toContain('not known if files changed since')
}, 15_000)

test('a diff has only the lines that differ, with their surroundings, and a long one is cut', async () => {
  const lines = (count: number) => Array.from({ length: count }, (_, at) => `${at + 1}\n`).join('')
  const scene = await sceneWith(() => ({
    files: [
      file('a', 'modified', lines(20), lines(19).replace('2\n', 'two\r\n')),
      file('long', 'added', '', lines(2500)),
    ],
  }))
  expect((await scene.fileChanges({ session, since: 'run', path: 'a' })).hunks).toEqual([
    { line: 1, lines: [' 1', '-2', '+two', ' 3', ' 4', ' 5'] },
    { line: 17, lines: [' 17', ' 18', ' 19', '-20'] },
  ])
  const [shown, rest] = (await scene.fileChanges({ session, since: 'run', path: 'long' })).hunks
  expect([shown?.lines.length, rest?.omitted]).toEqual([2000, 500])
})

test('a rewrite whose old text the log lacks marks no line as added', async () => {
  const scene = await sceneWith()
  const rewrite = { name: 'write', input: { file_path: 'a', content: 'kept\n' }, output: 'Updated file' }
  scene.main.work('Rewrite.', { calls: [rewrite] })
  expect((await scene.step({ session, step: 2 })).calls[0]?.diffs).toEqual([
    { lines: [' kept'], isOldTextUnknown: true },
  ])
})

test.each([
  ['nothing tells of it', 'ls', false, true],
  ['the disk does', 'ls', true, false],
  ['a command does', 'chmod 600 key; git status', false, false],
])(
  'a change of permissions keeps a check from being complete, when %s',
  async (_, command, mayDifferInMode, isComplete) => {
    const scene = await sceneWith(() => ({ mayDifferInMode }))
    scene.main.work('Test.', { calls: [bash('npm test')] }, { calls: [bash(command)] })
    scene.main.endTurn()
    expect((await scene.evidence({ session })).work?.checks).toMatchObject([{ changedSince: [], isComplete }])
  },
)

test.each([
  ['at the prompt, after what the user did by hand', 'words', false],
  ['with the step before, if that left a job at work', 'started background job j', true],
])('a range that begins with a turn starts %s', async (_, output, startsEarlier) => {
  const scene = await sceneWith()
  const changesSince = vi.fn(async (_time: number) => undefined)
  scene.world.host.disk.look = async () => ({ changesSince })
  scene.main.work('Build.', { calls: [{ ...bash('make'), output }] }).endTurn()
  const promptedAt = scene.main.records.length
  scene.main.work('Go on.', { calls: [bash('ls')] })
  await scene.changedFiles({ session, since: { from: 3, to: 3 } })
  expect(changesSince.mock.calls[0]?.[0] !== promptedAt).toBe(startsEarlier)
})
