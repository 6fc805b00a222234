import { join } from 'node:path'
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

const commitOf = (files: number) => `for name in $(seq ${files}); do echo $name > $name; done; ${COMMIT}`

test('what a look finds out about commits is kept only as far as there is room', async () => {
  const { disk, history, startTurn, step, changesSince } = openWorkspace(SET_UP)
  disk.keepWithin(450_000)
  const start = await startTurn()
  await step(commitOf(300))
  expect((await changesSince(start))?.files).toHaveLength(300)
  expect(history.bytes).toBeLessThanOrEqual(150_000)
})

test('what another workspace can ask git again goes before any snapshot', async () => {
  const { disk, history, startTurn, step } = openWorkspace(SET_UP)
  const times = [await startTurn()]
  for (const text of ['three', 'four', 'five', 'six']) times.push(await step(`echo ${text} > a.txt`))
  const other = join(openWorkspace(`git init -q; ${commitOf(30)}`).scratch, 'root')
  const changes = await (await disk.look(other))?.changesSince(Date.UTC(2020, 0))
  expect(changes?.files).toHaveLength(30)
  disk.keepWithin(420_000)
  expect(new Set(times.map((time) => history.around(time).after)).size).toBe(5)
})
