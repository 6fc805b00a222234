import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { COMMIT, openWorkspace } from './testing.ts'

vi.setConfig({ testTimeout: 60_000 })

const FILES = 'for name in a b c d; do printf $name > $name; done'
const REPOSITORY = `git init -q; ${FILES}; ${COMMIT}`

describe.each([
  ['in a repository', REPOSITORY],
  ['with SHA-256', `git init -q --object-format=sha256; ${FILES}; ${COMMIT}`],
  ['before the first commit', `git init -q; ${FILES}; git add a`],
  ['without a repository', FILES],
])('%s', (_, setUp) => {
  test('what a command wrote, deleted and moved is the net change, and what the user had changed is not', async () => {
    const { startTurn, step, since, changesSince } = openWorkspace(`${setUp}; printf mine > a; printf notes > notes`)
    const start = await startTurn()
    const first = await step('printf 2 >> a; rm b; mkdir sub; mv c sub/c; printf new > ./-新; printf x > d; touch tmp')
    await step('printf 3 >> a; printf d > d; rm tmp; touch notes')
    expect(await since(start)).toEqual({
      'modified a': ['mine', 'mine23'],
      'deleted b': ['b', ''],
      'moved c sub/c': ['c', 'c'],
      'added -新': ['', 'new'],
    })
    expect(await since(first)).toEqual({
      'modified a': ['mine2', 'mine23'],
      'modified d': ['x', 'd'],
      'deleted tmp': ['', ''],
    })
    expect(await changesSince(first)).toMatchObject({ against: 'snapshot', hasUnseenFolders: false })
  })

  test('a range with an end has nothing that came after it, and keeps what was undone later', async () => {
    const { startTurn, step, since } = openWorkspace(setUp)
    const start = await startTurn()
    const end = await step('printf 1 > a; printf 1 > b; printf 1 > kept; printf 1 > tmp')
    await step('printf 2 > a; printf b > b; printf 2 > c; mv d e; rm tmp')
    expect(await since(start, end)).toEqual({
      'modified a': ['a', '1'],
      'modified b': ['b', '1'],
      'added kept': ['', '1'],
      'added tmp': ['', '1'],
    })
  })
})

test('a commit changes no file, and hides no change', async () => {
  const { startTurn, step, since } = openWorkspace(`${REPOSITORY}; printf mine > a`)
  const start = await startTurn()
  const edited = await step('printf B > b; git mv c e')
  await step(COMMIT)
  expect(await since(edited)).toEqual({})
  expect(await since(start)).toEqual({ 'modified b': ['b', 'B'], 'moved c e': ['c', 'c'] })
  await step('git reset -q --hard HEAD~')
  expect(await since(start)).toEqual({ 'modified a': ['mine', 'a'] })
})

test('a repository that the run creates hides nothing that came before it', async () => {
  const { startTurn, step, since } = openWorkspace(FILES)
  const start = await startTurn()
  await step(`rm b; printf A > a; git init -q; ${COMMIT}`)
  expect(await since(start)).toEqual({ 'modified a': ['a', 'A'], 'deleted b': ['b', ''] })
})

test('a workspace that is a subfolder sees only itself, and one that is ignored is read without git', async () => {
  const setUp = `${REPOSITORY}; mkdir app out; echo out > .gitignore; printf 1 | tee app/x out/x; ${COMMIT}`
  for (const workspace of ['app', 'out']) {
    const { startTurn, step, since } = openWorkspace(setUp, workspace)
    const start = await startTurn()
    await step(`printf 2 > x; printf A > ../a; touch ../other; ${COMMIT}`)
    expect(await since(start)).toEqual({ 'modified x': ['1', '2'] })
  }
})

test('line endings that git converts are no change, and others are', async () => {
  const crlf = `${REPOSITORY}; printf 'x\\n' | tee lf auto; echo 'auto text eol=crlf' > .gitattributes; ${COMMIT}`
  const { startTurn, step, since } = openWorkspace(`${crlf}; rm auto; git checkout auto`)
  const start = await startTurn()
  await step(`printf 'x\\r\\n' | tee lf auto`)
  expect(Object.keys(await since(start))).toEqual(['modified lf'])
  await step('git config core.autocrlf true; rm lf; git checkout lf; touch lf')
  expect(await since(start)).toEqual({})
})

test('binary and huge files are listed without text, a link is not followed and a pipe is not opened', async () => {
  const { startTurn, step, since } = openWorkspace(`${REPOSITORY}; seq 300000 > old; seq 400000 > kept`)
  const start = await startTurn()
  await step(`printf 'x\\0' > a; seq 500000 > b; mv old new; ln -s "$SCRATCH/clock" link; ${COMMIT}; rm c; mkfifo c`)
  expect(await since(start)).toEqual({
    'modified a': 'binary',
    'modified b': 'large',
    'moved old new': 'large',
    'added link': ['', expect.stringMatching(/clock$/)],
    'deleted c': ['c', ''],
  })
})

test('it tells which named files it cannot see', async () => {
  const setUp = `${REPOSITORY}; echo .env > .gitignore; ln -s a alias; ${COMMIT}`
  const { startTurn, step, changesSince } = openWorkspace(setUp)
  const start = await startTurn()
  await step('touch .env ../outside; git init -q inner; touch inner/x')
  const unseen = ['.env', '../outside', 'inner/x']
  expect(await changesSince(start, ['a', 'alias', 'gone', ':(bad)', ...unseen])).toMatchObject({
    files: [],
    unseen,
    hasUnseenFolders: true,
  })
})

test('a step that overtakes its snapshot loses no change, and the answer says that it is not exact', async () => {
  const { startTurn, step, since, changesSince, history, sh, moment } = openWorkspace(REPOSITORY)
  await startTurn()
  await step('printf 1 > a')
  history.noteCall(Date.now())
  sh('printf 2 > a; printf 2 > b')
  const time = await moment()
  history.noteStepEnd(time, true)
  history.noteCall(Date.now())
  sh('printf 3 > a; rm c')
  expect(await since(time)).toEqual({ 'modified a': ['1', '3'], 'deleted c': ['c', ''] })
  expect((await changesSince(time))?.against).toBe('earlier')
})

test('a range can start after a step that wrote nothing, and a copy that was made before it is no move', async () => {
  const { startTurn, step, since, changesSince, history, moment } = openWorkspace(REPOSITORY)
  await startTurn()
  const copied = await step('cp a copy')
  const time = await moment()
  history.noteStepEnd(time, false)
  await step('rm a')
  for (const start of [copied, time]) expect(await since(start)).toEqual({ 'deleted a': ['a', ''] })
  expect((await changesSince(time))?.against).toBe('snapshot')
})

test('with no snapshot it goes by file times and the commit of that time, and says so', async () => {
  const old = 'export GIT_COMMITTER_DATE="2020-01-01 00:00"'
  const setUp = `git init -q; ${FILES}; mkdir dir; printf e > dir/e; ${old}; ${COMMIT}; printf mine > a; printf n > notes`
  const { sh, moment, since, changesSince } = openWorkspace(setUp)
  const [commit, time] = [sh('git rev-parse --short=7 HEAD').trim(), await moment()]
  sh(
    `printf B > b; rm c; printf x > new; mv dir moved; export GIT_COMMITTER_DATE="@${Math.ceil(time / 1000) + 1}"; ${COMMIT}`,
  )
  expect(await since(time)).toEqual({
    'modified b': ['b', 'B'],
    'deleted c': ['c', ''],
    'written new': ['', 'x'],
    'moved dir/e moved/e': ['e', 'e'],
  })
  expect(await changesSince(time)).toMatchObject({ against: 'commit', commit })
})

test('with no git installed it reads the files, and with no snapshot either it goes by their times', async () => {
  const { sh, moment, startTurn, step, since, changesSince, scratch } = openWorkspace(REPOSITORY)
  vi.stubEnv('PATH', scratch)
  const time = await moment()
  sh('printf A > a')
  const start = await startTurn()
  await step('rm b')
  expect(await since(start)).toEqual({ 'deleted b': ['b', ''] })
  expect(await since(time)).toEqual({ 'written a': ['', 'A'], 'deleted b': ['b', ''] })
  expect((await changesSince(time))?.against).toBe('times')
})

test('the start of a run outlasts many steps', async () => {
  const { startTurn, step, since, changesSince } = openWorkspace(FILES)
  const start = await startTurn()
  const early = await step('printf 0 > a')
  for (let count = 1; count <= 70; count++) await step(`printf ${count} > a`)
  expect(await since(start)).toEqual({ 'modified a': ['a', '70'] })
  expect([(await changesSince(start))?.against, (await changesSince(early))?.against]).toEqual(['snapshot', 'earlier'])
})

test.each([
  ['too many files', 'seq 5001 | xargs touch', '.'],
  ['no folder', 'true', 'gone'],
])('with %s it has no answer', async (_, setUp, workspace) => {
  const { startTurn, changesSince } = openWorkspace(setUp, workspace)
  expect(await changesSince(await startTurn())).toBeUndefined()
})

describe('what an earlier look has found out', () => {
  /** Files count as settled only some seconds after their last write. */
  function lookLater() {
    const now = vi.spyOn(Date, 'now').mockImplementation(() => performance.timeOrigin + performance.now() + 10_000)
    onTestFinished(() => now.mockRestore())
  }

  test('is not asked of git again', async () => {
    const { startTurn, step, since, sh } = openWorkspace(REPOSITORY)
    const start = await startTurn()
    await step(`printf B > b; ${COMMIT}`)
    const paths = async () => Object.keys(await since(start))
    expect(await paths()).toEqual(['modified b'])
    sh('rm -f .git/objects/$(git rev-parse HEAD~^{tree} | sed "s,..,&/,")')
    expect(await paths()).toEqual(['modified b'])
  })

  test('hides no later change of a committed file, though its size and time stay the same', async () => {
    const { startTurn, step, since, sh } = openWorkspace(REPOSITORY)
    const start = await startTurn()
    await step(`printf B > b; touch -d 2020-01-01 b; ${COMMIT}`)
    lookLater()
    expect(await since(start)).toEqual({ 'modified b': ['b', 'B'] })
    sh(`printf C > b; git add b; touch -d 2020-01-01 b; printf C > c; ${COMMIT}`)
    expect(await since(start)).toEqual({ 'modified b': ['b', 'C'], 'modified c': ['c', 'C'] })
  })

  test('is read again if its text has had to go', async () => {
    const { disk, startTurn, step, since } = openWorkspace(REPOSITORY)
    const start = await startTurn()
    await step(`seq 100000 > b; ${COMMIT}`)
    lookLater()
    disk.keepWithin(600_000)
    expect(await since(start)).toEqual({ 'modified b': 'not-kept' })
    disk.keepWithin(6_000_000)
    expect(await since(start)).toEqual({ 'modified b': ['b', expect.stringMatching(/^1\n2\n/)] })
  })
})
