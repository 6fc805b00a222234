import { type JobRow, Refusal, type RunRecord } from '@side-assistant/protocol'
import { fireEvent, screen, within } from '@testing-library/preact'
import { afterEach, expect, test, vi } from 'vitest'
import { setVisibility, showChat } from '../../../testing/scene.tsx'

const all = <Row,>(...rows: Row[]) => ({ rows, total: rows.length })
const press = async (name: string | RegExp, area = screen as Pick<typeof screen, 'findByRole'>) =>
  fireEvent.click(await area.findByRole('button', { name }))
const group = async (name: string) => within(await screen.findByRole('region', { name }))

const RECORD: RunRecord = {
  from: 1,
  to: 9,
  turns: 1,
  uncountedSteps: 9,
  outline: [{ from: 1, to: 9, title: 'Fixed <b>it</b>', turns: 3, workedMs: 125_000, files: 1 }],
  instructions: all({
    step: 1,
    kind: 'message' as const,
    text: 'Do it.\n# Not a heading\n![x](http://a.test/x)',
    attached: 0,
  }),
  checks: all(),
  failures: all(),
  actions: {
    total: 400,
    rows: [1, 2, 3, 4, 5, 6, 7].map((step) => ({ step, kind: 'delete', ok: undefined, command: `rm \`f${step}\`` })),
  },
  todos: all(),
  subagents: all(),
  jobs: all(),
}

const runAt = (steps: number) => ({ steps, finishedSteps: steps, waits: [], hasTurnEnded: false })

function fakeClipboard() {
  const writeText = vi.fn(async (_text: string) => {})
  vi.stubGlobal('navigator', Object.assign(navigator, { clipboard: { writeText } }))
  return writeText
}

// Ahead of the unmounting, for which jsdom sets a frame's timer. If that is a fake one, no frame ever comes again.
afterEach(() => void vi.useRealTimers())

/** Gives a way to bring the run to a step, and then let some time pass. */
function stopClock(host: Awaited<ReturnType<typeof showChat>>['host']) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  return async (steps: number, ms: number) => {
    host.set('run:main', runAt(steps))
    for (let passed = 0; passed < ms; passed += 50) await vi.advanceTimersByTimeAsync(50)
  }
}

async function showRun(more: Partial<RunRecord> = {}) {
  const scene = await showChat()
  const { host } = scene
  host.handlers.record = ({ since }) => (since === 'turn' ? { ...RECORD, actions: all() } : { ...RECORD, ...more })
  host.handlers.changedFiles = () => ({
    files: [{ path: 'a_b.ts', kind: 'added', steps: [2] }],
    against: 'log',
    hasUnseenFolders: false,
  })
  host.handlers.step = ({ step }) => ({
    number: step,
    prompts: [],
    done: true,
    reasoning: '',
    text: `Words of ${step}`,
    calls: [],
  })
  host.set('run:main', runAt(9))
  await press('Run')
  await screen.findByText('a_b.ts')
  return scene
}

test('it shows what has rows, calls what was not logged unknown, and asks nothing', async () => {
  const { host } = await showRun()
  const headings = () => screen.getAllByRole('heading').map(({ textContent }) => textContent?.trim())
  expect(headings()).toEqual(['Outline', 'Your instructions 1', 'Hard to take back 400', 'Changed files 1'])
  expect(screen.getAllByText('Not logged')).toHaveLength(2)
  await press('Show 2 earlier')
  await screen.findByText('393 earlier not listed.')
  await press('Last turn')
  await expect.poll(headings).toEqual(['Outline', 'Your instructions 1', 'Changed files 1'])
  expect(host.requests('ask')).toEqual([])
})

test('a row opens its step, which leads to the next and back to the row', async () => {
  await showRun()
  const row = screen.getByRole('button', { name: /^rm `f7`/ })
  row.focus()
  fireEvent.click(row)
  await screen.findByText('Words of 7')
  await press('Next step')
  await screen.findByText('Words of 8')
  await press('Back to the run')
  await expect.poll(() => document.activeElement).toBe(row)
})

test('a question about a row has its steps as data, and none of the run’s text', async () => {
  const { host } = await showRun()
  await press('Ask about this', await group('Outline'))
  await expect
    .poll(() => host.requests('ask')[0]?.question)
    .toMatchObject({
      subject: { kind: 'steps', from: 1, to: 9 },
      text: 'What did the agent do in steps 1 to 9, why, and how did it go?',
    })
  expect(screen.queryByRole('region', { name: 'Run' })).toBeNull()
})

test('as Markdown it has the folded rows too, and the run’s text stays text', async () => {
  const writeText = fakeClipboard()
  await showRun()
  await press('Copy as Markdown')
  await screen.findByRole('button', { name: 'Copied' })
  const markdown = writeText.mock.calls[0]?.[0]
  expect(markdown).toContain('## Outline\n\n- Fixed \\<b\\>it\\</b\\> (steps 1–9 · 3 turns · 2 min · 1 file edited)\n')
  expect(markdown).toContain('- Do it.\n  \\# Not a heading\n  !\\[x\\](http://a.test/x) (step 1)\n')
  expect(markdown).toContain('393 earlier not listed.\n\n- `` rm `f1` `` (step 1 · Delete · outcome unknown)\n')
  expect(markdown).toContain('- `a_b.ts` (added)\n\nThe workspace is too large')
})

test('steps that outpace the host cost one more request, not one each', async () => {
  const { host } = await showRun()
  const advance = stopClock(host)
  const reply = Promise.withResolvers<RunRecord>()
  host.handlers.record = () => reply.promise
  const before = host.requests('record').length
  for (const steps of [10, 11, 12, 13]) await advance(steps, 1500)
  reply.resolve({ ...RECORD, to: 13 })
  await advance(13, 1500)
  expect([screen.getByText('13').tagName, host.requests('record').length]).toEqual(['B', before + 2])
})

test('a burst of steps costs one request, and a hidden page none until it is back', async () => {
  const { host } = await showRun()
  const advance = stopClock(host)
  const before = host.requests('record').length
  const cost = () => host.requests('record').length - before
  for (const steps of [10, 11, 12, 13]) await advance(steps, 200)
  await advance(13, 1500)
  expect(cost()).toBe(1)
  setVisibility('hidden')
  for (const steps of [14, 15]) await advance(steps, 1500)
  expect(cost()).toBe(1)
  setVisibility('visible')
  await advance(15, 1500)
  expect(cost()).toBe(2)
})

test('a request that fails leaves the record on screen, under its cause', async () => {
  const { host } = await showRun()
  host.handlers.record = () => {
    throw new Refusal('unavailable', 'The main session cannot be read')
  }
  await stopClock(host)(10, 1500)
  expect(document.querySelector('.sa-run > .sa-error')).not.toBeNull()
  expect(screen.queryByText('Fixed <b>it</b>')).not.toBeNull()
})

test.each(['on it', 'in its step'])('when a row leaves with the user %s, Esc stays in the view', async (place) => {
  const { host } = await showRun()
  const row = screen.getByRole('button', { name: /^rm `f3`/ })
  row.focus()
  if (place === 'in its step') {
    fireEvent.click(row)
    await screen.findByText('Words of 3')
  }
  host.handlers.record = () => ({ ...RECORD, actions: { ...RECORD.actions, total: 401 } })
  await stopClock(host)(10, 1500)
  vi.useRealTimers()
  if (place === 'in its step') await press('Back to the run')
  await expect.poll(() => document.activeElement).toBe(screen.getByRole('region', { name: 'Run' }))
})

test('a question from the main composer uncovers the chat, and one for another assistant does not', async () => {
  const { session, id } = await showRun()
  session.ask(session.roster.mint(), 'Elsewhere?')
  await press('Show 2 earlier')
  await screen.findByText('393 earlier not listed.')
  session.ask(id, 'Why?')
  await expect.poll(() => screen.queryByRole('region', { name: 'Run' })).toBeNull()
})

test('a job that still runs and a todo that is open are not folded away', async () => {
  const jobs = [1, 2, 3, 4, 5, 6, 7].map((step) => ({ step, command: `job ${step}`, state: 'passed' as const }))
  const todos = Array.from({ length: 20 }, (_, at) => ({ text: `todo ${at}`, status: 'pending' as const }))
  await showRun({
    jobs: all<JobRow>({ step: 1, command: 'npm run dev', state: 'running' }, ...jobs),
    todos: all(...todos),
  })
  expect([screen.queryByText('npm run dev'), screen.queryByText('todo 0')]).not.toContain(null)
  ;(await group('Background jobs')).getByRole('button', { name: 'Show 2 earlier' })
})

test('with no steps it says so, and blames neither the log nor the workspace', async () => {
  const { host } = await showRun()
  host.handlers.record = () => ({ ...RECORD, from: 10, uncountedSteps: 0, outline: [], actions: all() })
  await press('Last turn')
  await screen.findByText('Nothing yet')
  expect(screen.queryByText(/Not logged|too large/)).toBeNull()
})

test('a copy that is made before the files are read says that they are missing', async () => {
  const writeText = fakeClipboard()
  const { host } = await showRun()
  host.handlers.changedFiles = () => new Promise(() => {})
  await press('Last turn')
  await expect.poll(() => screen.queryByRole('region', { name: 'Hard to take back' })).toBeNull()
  await screen.findByText('Fixed <b>it</b>')
  await press('Copy as Markdown')
  await expect.poll(() => writeText.mock.calls[0]?.[0]).toContain('## Changed files\n\nThey had not been read')
})

test('a stall is shown as the record has it, with its credentials masked', async () => {
  const alert = { kind: 'repeating', key: 'repeating 3' } as const
  const { host } = await showRun({ alert: { ...alert, text: 'curl -u ****' } })
  host.set('run:main', { ...runAt(9), alert: { ...alert, text: 'curl -u me:hunter22' } })
  await screen.findByTitle(/hunter22/)
  expect(screen.getByRole('region', { name: 'Now' }).textContent).toContain('curl -u ****')
})

test('while a reply streams in code, the strip has its last line of words', async () => {
  const { host } = await showChat()
  const thoughts = { 1: { step: 1, text: 'Run this:\n```sh\nmake all\n```\n', live: true } }
  host.set('progress:main', { state: 'running', steps: 1, subagents: [], calls: {}, thoughts })
  await press('Main agent progress: make all: Running')
  expect((await screen.findByRole('listitem')).textContent).toBe('Step 1 Run this:\nmake all\n')
})

test('a chapter in which the agent has said nothing is named by its prompt', async () => {
  await showRun({ outline: [{ from: 9, to: 9, title: '', prompt: 'Save it.', turns: 1, workedMs: 0, files: 0 }] })
  expect(screen.queryByRole('button', { name: '“Save it.” step 9' })).not.toBeNull()
})
