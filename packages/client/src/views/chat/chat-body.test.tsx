import { LIMITS, Refusal } from '@side-assistant/protocol'
import { fireEvent, screen } from '@testing-library/preact'
import { options } from 'preact'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { exchange } from '../../testing/fake-host.ts'
import { setVisibility, showChat } from '../../testing/scene.tsx'

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => exchange(from + index))
const press = async (name: string) => fireEvent.click(await screen.findByText(name))

function send(composer: HTMLElement, value: string) {
  fireEvent.input(composer, { target: { value } })
  fireEvent.keyDown(composer, { key: 'Enter' })
}

describe('the composer', () => {
  test('sends on Enter, but not with Shift or on the Enter that confirms an IME candidate', async () => {
    const { composer, host } = await showChat()
    const keyAt = (timeStamp: number, event: Event) =>
      fireEvent(composer, Object.defineProperty(event, 'timeStamp', { value: timeStamp }))
    const enter = (more = {}) => new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, ...more })
    fireEvent.input(composer, { target: { value: '你好' } })
    for (const more of [{ shiftKey: true }, { isComposing: true }, { keyCode: 229 }]) keyAt(0, enter(more))
    keyAt(100, new Event('compositionend'))
    keyAt(102, enter())
    expect(composer.value).toBe('你好')
    keyAt(500, enter())
    await expect.poll(() => host.requests('ask')).toMatchObject([{ question: { text: '你好' } }])
    expect(composer.value).toBe('')
  })

  test('keeps a draft that is too long, and says why', async () => {
    const { composer, host } = await showChat()
    send(composer, 'x'.repeat(LIMITS.questionChars + 1))
    expect((await screen.findByRole('alert')).textContent).toContain('200000 characters at most')
    expect([composer.value.length, host.requests('ask')]).toEqual([LIMITS.questionChars + 1, []])
  })

  test('keeps Esc from the page', async () => {
    const { composer } = await showChat()
    const heard = vi.fn()
    document.addEventListener('keydown', heard, { once: true })
    fireEvent.keyDown(composer, { key: 'Escape' })
    expect(heard).not.toHaveBeenCalled()
  })
})

describe('a sent question', () => {
  test('shows at once, and once only, until the host shows it', async () => {
    const { composer, host, app, id, setChat } = await showChat()
    send(composer, 'Question 1')
    expect(screen.getAllByText('Question 1')).toHaveLength(1)
    await expect.poll(() => app.outbox.of(id)).toEqual([])
    expect(screen.getAllByText('Question 1')).toHaveLength(1)
    setChat({ exchanges: [exchange(1, { id: host.requests('ask')[0]?.question.id })] })
    await screen.findByText('Answer 1')
    expect(screen.getAllByText('Question 1')).toHaveLength(1)
  })

  test('that is refused shows the cause, and can be retried or taken back', async () => {
    const { composer, host } = await showChat()
    await screen.findByText(/Ask about this session/)
    host.handlers.ask = () => Promise.reject(new Refusal('storage', 'the disk is full'))
    send(composer, 'Precious')
    await screen.findByText(/^Could not save\. Check the free space.*\(the disk is full\)$/)
    await press('Retry')
    fireEvent.input(composer, { target: { value: 'Newer' } })
    await press('Back to draft')
    expect(host.requests('ask')).toHaveLength(2)
    expect([composer.value, screen.queryByText('Not sent')]).toEqual(['Newer\n\nPrecious', null])
  })
})

describe('a long chat', () => {
  test('renders only the growing answer while it streams, and no answer while the user types', async () => {
    const done = range(0, 499)
    const growing = (text: string) => exchange(499, { state: 'answering', steps: [{ reasoning: '', text, calls: [] }] })
    const { setChat, composer } = await showChat()
    setChat({ exchanges: [...done, growing('Start')] })
    await screen.findByText('Start')
    const rendered: string[] = []
    const { diffed } = options
    options.diffed = (vnode) => {
      if (vnode.type && 'step' in vnode.props) rendered.push(JSON.stringify(vnode.props.step))
      diffed?.(vnode)
    }
    onTestFinished(() => void Object.assign(options, { diffed }))
    fireEvent.input(composer, { target: { value: 'typing' } })
    expect(rendered).toEqual([])
    setChat({ exchanges: [...done, growing('Start and more')] })
    await screen.findByText('Start and more')
    expect(new Set(rendered.map((step) => JSON.parse(step).text))).toEqual(new Set(['Start and more']))
  }, 30_000)

  test('drops older turns when a new snapshot would leave a gap', async () => {
    const { host, setChat } = await showChat({ first: 2, exchanges: range(2, 4) })
    host.handlers.exchanges = ({ from, to }) => range(from, to)
    const shown = () =>
      screen
        .queryAllByText(/^Question/)
        .map(({ textContent }) => textContent.slice(-1))
        .join('')
    await press('Load older turns')
    await expect.poll(shown).toBe('0123')
    setChat({ first: 5, exchanges: range(5, 7) })
    await expect.poll(shown).toBe('56')
    await press('Load older turns')
    await expect.poll(shown).toBe('0123456')
  })

  test('loads older turns again, down to where it was left', async () => {
    const { host, session, id, setChat } = await showChat({ first: 40, exchanges: range(40, 41) })
    await screen.findByText('Answer 40')
    host.handlers.exchanges = ({ from, to }) => range(from, to)
    setVisibility('hidden')
    await expect.poll(host.watched).not.toContain(`chat:${id}`)
    session.dock.placeIn(id).reading = { position: 5, depth: 0 }
    setChat({ first: 40, exchanges: range(40, 42) })
    setVisibility('visible')
    expect(await screen.findByText('Answer 5')).toBeDefined()
  })

  test('shows the new answer to an older turn that was retried', async () => {
    const { host, setSummary } = await showChat({ first: 1, exchanges: range(1, 2) })
    host.handlers.exchanges = () => [exchange(0, { state: 'stopped', steps: [] })]
    await press('Load older turns')
    await press('Retry')
    host.handlers.exchanges = () => range(0, 1)
    setSummary({ answering: true })
    expect(await screen.findByText('Answer 0')).toBeDefined()
  })
})

test('an answer is marked read only in a visible tab', async () => {
  const { host, setSummary, session } = await showChat({ exchanges: range(0, 1) })
  await screen.findByText('Answer 0')
  setVisibility('hidden')
  setSummary({ unread: true }, true)
  await screen.findByText('The main session is archived.')
  expect([session.$listed.get()[0]?.unread, host.requests('markRead')]).toEqual([true, []])
  setVisibility('visible')
  await expect.poll(() => host.requests('markRead')).toHaveLength(1)
})

test('the strip says why the main session cannot be read', async () => {
  const { host } = await showChat()
  host.set('progress:main', {
    state: 'unreadable',
    problem: 'Bad line 3',
    steps: 0,
    thoughts: {},
    calls: {},
    subagents: [],
  })
  await press('Cannot be read')
  expect(screen.getByRole('listitem').textContent).toBe('Bad line 3')
})

test('follows the language, and falls back to English', async () => {
  const { $language, composer } = await showChat()
  $language.set('zh')
  await expect.poll(() => composer.placeholder).toBe('向侧边助手提问')
  $language.set('de')
  await expect.poll(() => composer.placeholder).toBe('Ask the side assistant')
})

test('a queued question is shown without its credential', async () => {
  await showChat({ queue: [{ id: crypto.randomUUID(), text: 'Is DB_PASSWORD=h0rse-battery right?' }] })
  expect((await screen.findByText(/^Is DB_PASSWORD/)).textContent).toBe('Is DB_PASSWORD=************* right?')
})
