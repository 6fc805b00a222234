import { gate, post, type Reply, type Session, sideChat, viewWhen } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { finishedSession, openPanel, violations } from './panel-page.ts'
import { isLogOf, onRc8, useStage } from './stage.ts'

const stage = useStage()

const bash = (command: string, more = {}): Reply => ({
  tools: [{ name: 'bash', args: { command, description: 'Run it', ...more } }],
})
const makefile = (recipe: string) => `test:\n\t@${recipe}\n`

async function project(files: Record<string, string> = {}) {
  const main = await finishedSession(stage, files)
  await main.setPermission('danger-full-access')
  return main
}

const childOf =
  (main: Session) =>
  ({ sessionId, side, purpose }: { sessionId: string; side: boolean; purpose: string }) =>
    purpose === 'chat' && !side && sessionId !== main.id

const evidenceOf = async (main: Session) => (await post(stage.dsh, 'evidence', { session: main.id })).work

async function briefingOf(main: Session) {
  await sideChat(stage.dsh, main).ask('Well?')
  return stage.model.requests('side').at(-1)?.text
}

test('tests that print a lot and fail have failed, and a pass in another folder does not fix them', async () => {
  const main = await project({ 'api/Makefile': makefile('seq 90000; exit 1'), 'web/Makefile': makefile('true') })
  stage.model.script(main.id, bash('make test', { workdir: 'api' }), bash('make test', { workdir: 'web' }))
  await main.run('Test both.')
  expect(await evidenceOf(main)).toMatchObject({
    checks: [{ outcome: 'passed', folder: 'web' }],
    stillFailing: [{ step: 2 }],
  })
  expect((await post(stage.dsh, 'countMissed', { session: main.id, range: { from: 2, to: 4 } })).stillFailing).toBe(1)
})

test('tests in the background are awaited, and their failure is learned with nobody reading the job', async () => {
  const main = await project({ Makefile: makefile('until [ -e go ]; do sleep 0.1; done; exit 1') })
  // Only DSH 0.2 moves a slow command to the background by itself.
  stage.model.script(main.id, bash('make test', onRc8 ? { run_in_background: true } : { timeoutMs: 300 }))
  await main.run('Test.')
  const run = await viewWhen(stage.dsh, `run:${main.id}`, (view) => view.hasTurnEnded)
  expect([(await evidenceOf(main))?.checks[0]?.outcome, run.alert]).toEqual(['unknown', undefined])
  expect(await viewWhen(stage.dsh, `progress:${main.id}`)).toMatchObject({ state: 'awaiting', awaits: 'job' })

  await stage.dsh.createSession({ cwd: main.cwd, files: { go: '' } })
  await viewWhen(stage.dsh, `run:${main.id}`, (view) => view.alert?.kind === 'finished')
  expect((await evidenceOf(main))?.checks).toMatchObject([{ outcome: 'failed', step: 2 }])
})

test('the strip follows a subagent while its parent is idle, and then holds its report', async () => {
  const { main, strip, region, page } = await openPanel(stage, await project({ 'otters.txt': 'nine' }))
  const counting = gate()
  const isChild = childOf(main)
  stage.model.script(isChild, { tools: [{ name: 'read', args: { file_path: 'otters.txt' } }] })
  stage.model.script(isChild, { text: ['Counting the otters.', counting, ' There are nine.'] })
  const subagent = { name: 'subagent', args: { description: 'Count otters', prompt: 'How many otters are there?' } }
  stage.model.script(main.id, { tools: [subagent] })
  await main.run('Delegate.')
  await expect.poll(() => strip.getAttribute('aria-label')).toContain('A subagent is working: Counting the otters.')
  expect(await briefingOf(main)).toContain('Count otters (step 2) running, now: Counting the otters.')

  counting.release()
  await strip.click()
  await region.getByText('Finished · Counting the otters. There are nine.').waitFor()
  expect(await violations(page)).toEqual([])
})

test('a workflow’s subagents are followed, and one that works is not crowded out by those that have ended', async () => {
  const main = await project()
  const counting = gate()
  const withTask = (task: string) => (request: Parameters<ReturnType<typeof childOf>>[0] & { text: string }) =>
    childOf(main)(request) && request.text.includes(task)
  stage.model.script(withTask('Count otters.'), { text: ['Counting.', counting, ' Nine.'] })
  const script = `for (let at = 1; at <= 12; at++) await agent('Nod.', { label: 'Quick ' + at })`
  const meta = { name: 'count', description: 'Count animals' }
  const slow = { name: 'subagent', args: { description: 'Otters', prompt: 'Count otters.' } }
  stage.model.script(main.id, { tools: [slow] }, { tools: [{ name: 'workflow', args: { script, meta } }] })
  await main.run('Fan out.')
  const topic = `progress:${main.id}` as const
  const { subagents } = await viewWhen(stage.dsh, topic, ({ subagents }) =>
    subagents.some(({ title, state, report }) => title === 'Quick 12' && state === 'finished' && report === 'Done.'),
  )
  expect([subagents[0], subagents.at(-1)]).toMatchObject([{ title: 'Otters', state: 'running' }, { task: 'Nod.' }])
  expect(await briefingOf(main)).toMatch(/Subagents:\n {2}#1 Otters \(step 2\) running, now: Counting\..*#13 Quick 12/s)
  counting.release()
  await viewWhen(stage.dsh, topic, ({ state }) => state === 'idle')
})

test('a subagent that failed says why', async () => {
  const main = await project()
  stage.model.script(childOf(main), { error: 401 })
  stage.model.script(main.id, { tools: [{ name: 'subagent', args: { description: 'Count', prompt: 'Count.' } }] })
  await main.run('Delegate.')
  await expect.poll(async () => JSON.stringify(await main.events())).toContain('subagent-settled')
  await main.idle()
  expect(await briefingOf(main)).toMatch(/Count \(step 2\) failed, with: .*API key is invalid/)
})

test('a turn that ran out of tokens says so in words', async () => {
  const { main, strip } = await openPanel(stage, await project())
  stage.model.script(main.id, { text: 'And so', end: 'length' })
  await main.run('Go on.')
  await expect.poll(() => strip.getAttribute('aria-label')).toContain('failed: its reply reached the output limit')
})

test.skipIf(onRc8)('neither a fork nor a session whose reminder was deleted waits for it', async () => {
  const main = await project()
  const args = { title: 'Check', prompt: 'Check the deploy.', after_seconds: 1800 }
  stage.model.script(main.id, { tools: [{ name: 'schedule_create', args }] })
  await main.run('Check later.')
  const { sessionId: id } = (await stage.dsh.rpc('session.fork', { sessionId: main.id })) as { sessionId: string }
  expect(await viewWhen(stage.dsh, `progress:${main.id}`)).toMatchObject({ awaits: 'reminder' })
  expect(await viewWhen(stage.dsh, `progress:${id}`)).toMatchObject({ state: 'idle' })

  // As DSH's own list of reminders calls them.
  const schedule = (method: string, more = {}) =>
    stage.dsh.rpc(`schedule/${method}`, { args: { request: { sessionId: main.id, ...more } } })
  const held = async () => (await schedule('list')) as { id: string }[]
  const { strip } = await openPanel(stage, main)
  await expect.poll(() => strip.getAttribute('aria-label')).toContain('Waiting for its reminder')
  await schedule('delete', { id: (await held())[0]?.id })
  await expect.poll(() => strip.getAttribute('aria-label')).not.toContain('Waiting')
  expect(await briefingOf(main)).not.toContain('Reminders:')

  const remove = async () => ({ tools: [{ name: 'schedule_delete', args: { id: (await held())[0]?.id } }] })
  stage.model.script(main.id, { tools: [{ name: 'schedule_create', args }] }, remove)
  await main.run('Check later, or rather not.')
  expect([await held(), await viewWhen(stage.dsh, `progress:${main.id}`)]).toMatchObject([[], { state: 'idle' }])
})

test('a turn that died says why in the strip and the Run view, which lists what cannot be taken back', async () => {
  const panel = await openPanel(stage, await project({ 'old.txt': '' }))
  await panel.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('/look/')))
  await panel.collapse()
  stage.model.script(panel.main.id, bash('rm old.txt'), bash('git push'), { error: 401 })
  await panel.main.run('Ship it.')
  await panel.opener.click()
  await panel.item(/Assistant 1/).click()
  await panel.button(/^Away/).click()
  const record = panel.region.getByRole('region', { name: 'Run', exact: true })
  const told = /has failed .*API key is invalid.*rm old\.txt step 2 · Delete · worked.*git push step 3 · Push · failed/
  await expect.poll(() => record.textContent()).toMatch(told)
  expect(await panel.strip.getAttribute('aria-label')).toMatch(/The turn failed: .*API key is invalid/)

  await panel.page.reload()
  await panel.button(/^Away/).click()
  await expect.poll(() => record.textContent()).toMatch(told)
  expect(await briefingOf(panel.main)).toContain('step 2, delete worked: rm old.txt\n  step 3, push failed: git push')
})

test('a fork does not show as unread a prompt that it was not given', async () => {
  const main = await project()
  const working = gate()
  stage.model.script(main.id, { text: [working, 'Done.'] })
  await main.prompt('Second.')
  await working.reached
  const { sessionId: id } = (await stage.dsh.rpc('session.fork', { sessionId: main.id })) as { sessionId: string }
  working.release()
  expect(await briefingOf({ ...main, id })).not.toContain('not read yet')
})

test('plan mode is told', async () => {
  const main = await project()
  await main.command('/plan')
  await main.run('Plan it.')
  expect(await briefingOf(main)).toContain('Plan mode: on')
})

test('a working subagent is not its parent’s fork’s, and one that dies with DSH has not finished', async () => {
  const main = await project()
  const counting = gate()
  stage.model.script(childOf(main), { text: ['Counting.', counting] })
  stage.model.script(main.id, { tools: [{ name: 'subagent', args: { description: 'Count', prompt: 'Count.' } }] })
  await main.run('Delegate.')
  await counting.reached
  const { sessionId: id } = (await stage.dsh.rpc('session.fork', { sessionId: main.id })) as { sessionId: string }
  const forked = await viewWhen(stage.dsh, `progress:${id}`, ({ subagents }) => subagents[0]?.latest !== undefined)
  expect(forked).toMatchObject({ state: 'idle', subagents: [{ state: 'inherited' }] })

  const stored = () => Object.entries(stage.dsh.storedFiles()).find(([path]) => isLogOf(main.id, path))?.[1]
  await expect.poll(() => stored()?.match(/"turn\/end"/g)?.length).toBe(2)
  await stage.dsh.kill()
  await stage.dsh.restart()
  const { strip, region } = await openPanel(stage, main)
  await expect.poll(() => strip.getAttribute('aria-label')).toContain('DSH stopped while its subagent was working')
  await strip.click()
  await region.getByRole('listitem').filter({ hasText: 'DSH stopped while' }).waitFor()
  expect(await region.textContent()).not.toContain('No reply')
  const alertOf = async (session: string) => (await viewWhen(stage.dsh, `run:${session}`)).alert?.kind
  expect([await alertOf(main.id), await alertOf(id)]).toEqual(['failed', 'finished'])
  await main.run('Never mind.')
  expect(await alertOf(main.id)).toBe('finished')
})
