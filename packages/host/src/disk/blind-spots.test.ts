import { expect, test, vi } from 'vitest'
import { COMMIT, openWorkspace } from './testing.ts'

vi.setConfig({ testTimeout: 60_000 })

const FILES = 'for name in a b c d; do printf $name > $name; done'
const REPOSITORY = `git init -q; ${FILES}; ${COMMIT}`

test.each(['assume-unchanged', 'skip-worktree'])('a file marked %s is compared all the same', async (mark) => {
  const setUp = `${REPOSITORY}; git update-index --${mark} a b c; printf mine > b`
  const { startTurn, step, since, changesSince } = openWorkspace(setUp)
  const start = await startTurn()
  await step('true')
  expect(await changesSince(start)).toMatchObject({ files: [], against: 'snapshot', hasUnseenFolders: false })
  await step(`printf A > a; rm c; git update-index --${mark} d; printf D > d`)
  expect(await since(start)).toEqual({ 'modified a': ['a', 'A'], 'deleted c': ['c', ''], 'modified d': ['d', 'D'] })
})

test('what a sparse checkout leaves out is not deleted, and too many marked files are admitted', async () => {
  const setUp = `git init -q; ${FILES}; seq 501 | xargs touch; ${COMMIT}; git update-index --skip-worktree a; rm a`
  const { moment, step, changesSince } = openWorkspace(setUp)
  const time = await moment()
  await step('touch .git/x; mkdir empty')
  expect(await changesSince(time)).toMatchObject({ files: [], hasUnseenFolders: false })
  await step('seq 501 | xargs git update-index --assume-unchanged')
  expect((await changesSince(time))?.hasUnseenFolders).toBe(true)
})

test.each([
  ['a committed link to a file outside', `${REPOSITORY}; touch ../out; ln -s ../out link; ${COMMIT}`, true],
  ['an untracked link to a folder outside', `${REPOSITORY}; ln -s .. link`, true],
  ['a link to a file that is not there yet', `${REPOSITORY}; ln -s ../out link; ${COMMIT}`, true],
  ['such a link and no repository', 'ln -s .. link', true],
  ['a link that stays inside', `${REPOSITORY}; ln -s a link; ln -s nowhere dead; ${COMMIT}`, false],
  ['an ignored link', `${REPOSITORY}; echo link > .gitignore; ln -s .. link`, false],
])('with %s it says whether work can go unseen', async (_, setUp, hasUnseenFolders) => {
  const { startTurn, changesSince } = openWorkspace(setUp)
  expect(await changesSince(await startTurn())).toMatchObject({ hasUnseenFolders })
})

test.each([
  ['in a repository', REPOSITORY, 'true'],
  ['though it is committed', REPOSITORY, COMMIT],
  ['without a repository', FILES, 'true'],
])('chmod is a change %s', async (_, setUp, then) => {
  const { startTurn, step, since } = openWorkspace(`${setUp}; printf mine > b; touch notes`)
  const start = await startTurn()
  await step(`chmod +x a; chmod 600 b notes; chmod +x c; chmod -x c; ${then}`)
  expect(await since(start)).toEqual({
    'modified a': 'permissions',
    'modified b': 'permissions',
    'modified notes': 'permissions',
  })
})

test('permissions that git does not keep are in doubt, though not after a touch', async () => {
  const { startTurn, step, changesSince } = openWorkspace(REPOSITORY)
  // Git compares file times by the second.
  const committed = Math.ceil(Date.now() / 1000) * 1000
  await vi.waitUntil(() => Date.now() > committed + 20, { timeout: 5000 })
  const start = await startTurn()
  await step('touch a')
  expect(await changesSince(start)).toMatchObject({ files: [], mayDifferInMode: false })
  const end = await step('chmod 600 b')
  expect(await changesSince(start)).toMatchObject({ files: [], mayDifferInMode: true })
  expect(await changesSince(end)).toMatchObject({ files: [], mayDifferInMode: false })
})

test('a file that is no longer ignored is not added, and a folder that is moved in is', async () => {
  const ignored = 'printf "out/\\n.env\\n*.log\\n" > .gitignore; mkdir -p out/deep logs ../lib'
  const files = 'for name in out/deep/x out/y .env logs/a.log ../lib/z; do printf $name > $name; done'
  const { startTurn, step, since } = openWorkspace(`${REPOSITORY}; ${ignored}; ${files}; ${COMMIT}`)
  const start = await startTurn()
  await step('rm .gitignore; printf Y > out/y; printf new > logs/new; mv ../lib lib')
  expect(Object.keys(await since(start)).sort()).toEqual([
    'added lib/z',
    'added logs/new',
    'deleted .gitignore',
    'written out/y',
  ])
})

test('a range that only commits a file with CRLF has no change, whatever becomes of the file later', async () => {
  const { startTurn, step, since } = openWorkspace(`${REPOSITORY}; git config core.autocrlf true`)
  await startTurn()
  const start = await step(`printf 'A\\r\\n' > a; touch -d 2020-01-01T00:00:00 a`)
  const end = await step(COMMIT)
  await step('rm a')
  expect(await since(start, end)).toEqual({})
})
