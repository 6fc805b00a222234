import type { RunRecord } from '@side-assistant/protocol'
import { fireEvent, screen, within } from '@testing-library/preact'
import { expect, test, vi } from 'vitest'
import { showChat } from '../../../testing/scene.tsx'

const all = <Row,>(...rows: Row[]) => ({ rows, total: rows.length })
const press = async (name: string | RegExp, area = screen as Pick<typeof screen, 'findByRole'>) =>
  fireEvent.click(await area.findByRole('button', { name }))
const group = async (name: string) => within(await screen.findByRole('region', { name }))

const RECORD: RunRecord = {
  from: 1,
  to: 9,
  turns: 1,
  uncountedSteps: 9,
  outline: [{ from: 1, to: 9, title: 'Fixed <b>it</b>', workedMs: 125_000, files: 1 }],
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

async function showRun() {
  const scene = await showChat()
  const { host } = scene
  host.handlers.record = ({ since }) => (since === 'turn' ? { ...RECORD, actions: all() } : RECORD)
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
  host.set('run:main', { steps: 9, finishedSteps: 9, waits: [], hasTurnEnded: false })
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
  const writeText = vi.fn(async (_text: string) => {})
  vi.stubGlobal('navigator', Object.assign(navigator, { clipboard: { writeText } }))
  await showRun()
  await press('Copy as Markdown')
  await screen.findByRole('button', { name: 'Copied' })
  const markdown = writeText.mock.calls[0]?.[0]
  expect(markdown).toContain('## Outline\n\n- Fixed \\<b\\>it\\</b\\> (steps 1–9 · 2 min · 1 file edited)\n')
  expect(markdown).toContain('- Do it.\n  \\# Not a heading\n  !\\[x\\](http://a.test/x) (step 1)\n')
  expect(markdown).toContain('393 earlier not listed.\n\n- `` rm `f1` `` (step 1 · Delete · outcome unknown)\n')
  expect(markdown).toContain('- `a_b.ts` (added)\n\nThe workspace is too large')
})

test('steps that outpace the host cost one more request, not one each', async () => {
  const { host } = await showRun()
  const reply = Promise.withResolvers<RunRecord>()
  host.handlers.record = () => reply.promise
  const before = host.requests('record').length
  for (const steps of [10, 11, 12, 13]) {
    host.set('run:main', { steps, finishedSteps: steps, waits: [], hasTurnEnded: false })
    const asked = host.requests('changedFiles').length
    await vi.waitUntil(() => host.requests('changedFiles').length > asked)
  }
  reply.resolve({ ...RECORD, to: 13 })
  await screen.findByText('13')
  await expect.poll(() => host.requests('record').length).toBe(before + 2)
})

test('while a reply streams in code, the strip has its last line of words', async () => {
  const { host } = await showChat()
  const thoughts = { 1: { step: 1, text: 'Run this:\n```sh\nmake all\n```\n', live: true } }
  host.set('progress:main', { state: 'running', steps: 1, subagents: [], calls: {}, thoughts })
  expect(await screen.findByRole('button', { name: 'Main agent progress: make all: Running' })).toBeTruthy()
})
