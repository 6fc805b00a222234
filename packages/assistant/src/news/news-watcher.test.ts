import type { AlertRules, NewsView, RunStatus, Topic } from '@side-assistant/protocol'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { openSideAssistants } from '../index.ts'
import { createMemoryHost } from '../testing/memory-host.ts'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const settle = () => vi.advanceTimersByTimeAsync(1000)
const stayAway = () => vi.advanceTimersByTimeAsync(180_000)
const bash = (command: string, output = '') => ({ calls: [{ name: 'bash', input: { command }, output }] })
const write = (...paths: string[]) => ({
  calls: paths.map((file_path) => ({ name: 'write', input: { file_path, content: 'x' }, output: 'Created file' })),
})
const RULES: AlertRules = { actions: ['push'], paths: ['migrations/**'] }

async function open(config?: object, world = createMemoryHost()) {
  const assistants = await openSideAssistants(world.host, config)
  onTestFinished(() => assistants.close())
  const reads = vi.spyOn(world.host, 'follow')
  function start(session: string, ...steps: object[]) {
    const log = Object.assign(world.log(session), { now: Date.now })
    world.setWorking(session, true)
    return log.work('Go on.', ...steps)
  }
  function end(session: string, reason?: object) {
    world.log(session).endTurn(reason)
    world.setWorking(session, false)
  }
  function watch(topic: Topic = 'news:') {
    const { view, stop } = assistants.watch(topic, () => {})
    async function news() {
      await settle()
      const told = Object.entries((view() as NewsView).sessions)
      return told.flatMap(([id, items]) => items.map(({ kind, text }) => `${id} ${kind} ${text}`.trim())).sort()
    }
    return { news, stop }
  }
  const runOf = (session: string) => assistants.watch(`run:${session}`, () => {}).view() as RunStatus
  const read = () => reads.mock.calls.map(([id]) => id)
  return { ...assistants.operations, world, start, end, watch, runOf, read }
}

test('tells of each session that works, and reads no idle one', async () => {
  const { world, start, end, watch, read } = await open()
  start('idle', { text: 'Long ago.' })
  end('idle')
  start('asks').append('approval/asked', { id: 'a', toolName: 'bash', reason: 'Needs the network' })
  const { news } = watch()
  start('ends', { text: 'All is green.' })
  start('fails')
  expect(await news()).toEqual(['asks waiting Needs the network'])
  end('ends')
  end('fails', { kind: 'error', error: { message: 'Rate limit' } })
  world.log('asks').append('approval/decided', { id: 'a' })
  expect(await news()).toEqual(['ends finished All is green.', 'fails failed Rate limit'])
  expect(read().sort()).toEqual(['asks', 'ends', 'fails'])

  world.setWorking('ends', true)
  world.host.isArchived = (session) => session === 'fails'
  expect(await news()).toEqual([])
  world.setWorking('ends', false)
  expect(await news()).toEqual([])
})

test('reads nothing while no browser watches, and an ending of that time is no news', async () => {
  const { start, end, watch, read } = await open()
  watch().stop()
  await stayAway()
  start('a', { text: 'Done.' })
  await settle()
  end('a')
  expect([await watch().news(), read()]).toEqual([[], []])
})

test('an absence of minutes loses nothing of a run, and a long one reads no idle log', async () => {
  const { start, end, watch, read, saveAlertRules } = await open()
  await saveAlertRules(RULES)
  const first = watch()
  const log = start('a')
  start('b').append('approval/asked', { id: 'a', toolName: 'bash', reason: 'Why' })
  await settle()
  first.stop()
  await stayAway()
  log.startStep()
  log.finishStep({ text: 'Pushed.', ...bash('git push') })
  end('a')
  await settle()
  const second = watch()
  const ofA = ['a action git push', 'a finished Pushed.']
  expect(await second.news()).toEqual([...ofA, 'b waiting Why'])
  second.stop()
  await stayAway()
  end('b')
  await vi.advanceTimersByTimeAsync(3_600_000)
  expect([await watch().news(), read()]).toEqual([ofA, ['a', 'b']])
})

test('without preload a log is read only for a browser that notifies', async () => {
  const { start, end, watch, read } = await open({ preload: false })
  const quiet = watch()
  start('a', { text: 'Done.' })
  await settle()
  expect(read()).toEqual([])
  const notifying = watch('news:notifying')
  end('a')
  expect([await notifying.news(), await quiet.news()]).toEqual([['a finished Done.'], []])
})

test('the rules tell of new actions and files, a file once a turn, with credentials masked', async () => {
  const { start, watch, saveAlertRules } = await open()
  await saveAlertRules(RULES)
  const log = start('a', bash('git push old'), write('migrations/0.sql'))
  await settle()
  const { news } = watch()
  const steps = [
    write('migrations/1.sql', 'src/a.ts', 'migrations/2.sql'),
    write('migrations/1.sql'),
    bash('git commit -m x && git push --dry-run'),
    bash('git push https://me:Zq8xW3vT9pL2@example.test/a'),
    bash('rm -r migrations'),
  ]
  for (const step of steps) {
    log.startStep()
    log.finishStep(step)
  }
  expect(await news()).toEqual([
    'a action git push https://me:************@example.test/a',
    'a path migrations',
    'a path migrations/1.sql, migrations/2.sql',
  ])
})

test('the rules outlast a restart and a reset of the settings, and a newer file is not written over', async () => {
  const world = createMemoryHost()
  const newer = { version: 2, data: {} }
  world.files.set('alerts', newer)
  const first = await open(undefined, world)
  await first.saveAlertRules(RULES)
  await first.saveSettings({ overrides: {} })
  expect([await (await open(undefined, world)).alertRules({}), world.files.get('alerts')]).toEqual([RULES, newer])
})

test('a session that outgrows the budget is given up and not read again, and the others go on', async () => {
  const { world, start, end, watch, read } = await open({ memoryMb: 16 })
  const { news } = watch()
  start('small', { text: 'Done.' })
  const large = start('large')
  await settle()
  large.startStep()
  large.finishStep({ text: 'word '.repeat(2_000_000) })
  end('small')
  expect(await news()).toEqual(['large unfollowed', 'small finished Done.'])
  end('large')
  start('large')
  expect(await news()).toContain('large unfollowed')
  expect([read(), world.log('large').followers.size]).toEqual([['small', 'large'], 0])
})

const TOKEN = `ghp_${'Zq8xW3vT9pL2'.repeat(3)}`
const failing = bash(`curl -H "Authorization: Bearer ${TOKEN}" example.test`, 'error: refused\n[exit code: 7]')

test('no alert holds a credential, nor the start of one that its line cuts', async () => {
  const { start, end, watch, runOf } = await open()
  const { news } = watch()
  start('asks').append('approval/asked', { id: 'a', toolName: 'bash', reason: `Log in with ${TOKEN}` })
  start('circles', failing, failing, failing)
  start('ends', { text: `The token is ${TOKEN}` })
  end('ends')
  start('fails')
  end('fails', { kind: 'error', error: { message: `${'no '.repeat(58)}https://me:Zq8xW3vT9pL2Zq8xW3@example.test` } })
  const told = await news()
  expect(told.map((line) => line.split(' ')[1])).toEqual(['waiting', 'repeating', 'finished', 'failed'])
  expect(String(told)).not.toContain('Zq8x')
  expect(runOf('ends').alert?.text).toMatch(/^The token is \S*\*+$/)
})

test('a reload misses no short run and no last moment, and tells no file again', async () => {
  const { start, end, watch, saveAlertRules } = await open()
  await saveAlertRules(RULES)
  const first = watch()
  const log = start('long', write('migrations/1.sql'))
  start('last', { text: 'Just now.' })
  await settle()
  end('last')
  await vi.advanceTimersByTimeAsync(100)
  first.stop()
  start('short')
  end('short', { kind: 'error', error: { message: 'Rate limit' } })
  await settle()
  const { news } = watch()
  log.startStep()
  log.finishStep(write('migrations/1.sql'))
  expect(await news()).toEqual(['last finished Just now.', 'long path migrations/1.sql', 'short failed Rate limit'])
})

test('each command of a step is told, and the removal of a folder that holds watched files', async () => {
  const { start, watch, saveAlertRules } = await open()
  await saveAlertRules({ actions: ['delete'], paths: ['db/migrations/*.sql'] })
  const { news } = watch()
  start('a', bash('rm -r db && rm d'))
  expect(await news()).toEqual(['a action rm -r db; rm d', 'a path db'])
})

test('a job that ends without waking its agent ends the wait', async () => {
  const { world, start, end, watch } = await open()
  const { news } = watch()
  const input = { command: 'npm test', run_in_background: true }
  world.host.isJobRunning = () => true
  start('a', { calls: [{ name: 'bash', input, output: 'started background job bash-1' }] }, { text: 'It runs.' })
  end('a')
  await vi.advanceTimersByTimeAsync(60_000)
  expect(await news()).toEqual([])
  world.host.isJobRunning = () => false
  await vi.advanceTimersByTimeAsync(60_000)
  expect(await news()).toEqual(['a finished It runs.'])
})
