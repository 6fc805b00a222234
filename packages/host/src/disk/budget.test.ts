import { expect, test } from 'vitest'
import { COMMIT, openWorkspace } from './testing.ts'

const SET_UP = `git init -q; echo one > a.txt; ${COMMIT}; echo two > a.txt`

test('with room for few snapshots, the start of the run is still known', async () => {
  const { disk, history, startTurn, step, since } = openWorkspace(SET_UP)
  disk.keepWithin(150_000)
  const start = await startTurn()
  const times = []
  for (const text of ['three', 'four', 'five', 'six']) times.push(await step(`echo ${text} > a.txt`))
  expect(await since(start)).toEqual({ 'modified a.txt': ['two\n', 'six\n'] })
  const kept = new Set(times.map((time) => history.around(time).after))
  expect(kept.size).toBe(1)
})

test('with room for none, a change is still told, against the commit', async () => {
  const { disk, startTurn, step, changesSince } = openWorkspace(SET_UP)
  const start = await startTurn()
  await step('echo three > a.txt')
  disk.keepWithin(0)
  expect(await changesSince(start)).toMatchObject({ against: 'commit', files: [{ path: 'a.txt' }] })
})

test('a text that there is no room for is said not to be kept', async () => {
  const { disk, startTurn, step, since } = openWorkspace(`${SET_UP}; seq 100000 > a.txt`)
  disk.keepWithin(300_000)
  const start = await startTurn()
  await step('echo three > a.txt')
  expect(await since(start)).toEqual({ 'modified a.txt': 'not-kept' })
})
