import { cleanup, fireEvent, render, screen } from '@testing-library/preact'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { copyText } from './index.ts'
import { Markdown, type MarkdownProps } from './markdown.tsx'

const labels = { copy: 'Copy', copied: 'Copied', image: 'Image' }
const show = (text: string, props?: Partial<MarkdownProps>) =>
  render(<Markdown text={text} labels={labels} {...props} />).container
const texts = (root: Element, selector: string) => [...root.querySelectorAll(selector)].map((node) => node.textContent)

afterEach(() => {
  cleanup()
  vi.unstubAllGlobals()
  Reflect.deleteProperty(document, 'execCommand')
})

describe('Markdown', () => {
  it.each([
    ['# a\n\nb\n===', 'h1', ['a', 'b']],
    ['~~a~~ 3~5 or 7~9', 'del', ['a']],
    ['- a\n  - b\n- c', '.sa-md > ul > li', ['ab', 'c']],
    ['- a\n- b\n\n- c', 'li > p', ['a', 'b', 'c']],
    ['3. a\n4. b\n\nc', 'ol[start="3"] > li', ['a', 'b']],
    ['> a\nb\n\nc', 'blockquote', ['a\nb']],
    ['x\n| a | b |\n|-|-:|\n| 1 | 2 |\n| 3 |\n\ny', '[tabindex="0"] [data-align=right]', ['b', '2', '']],
    ['1. a\n   ```sh\n   echo $a*b$\n\n   ls\n   ```\n2. b', 'li pre', ['echo $a*b$\n\nls']],
    ['````\n```\na\n```\n````\nb', 'pre', ['```\na\n```']],
    ['**注意：**这是**“重点”**的', 'strong', ['注意：', '“重点”']],
    ['见 https://example.com/a，然后', 'a', ['https://example.com/a']],
    ['[a][Ref]\n\n[ref]: https://example.com\n\n[ref]: https://example.org', '[href="https://example.com"]', ['a']],
    ['&lt;&copy;&#65;&#38;lt; &nothing; `&amp;`', 'p', ['<©A&lt; &nothing; &amp;']],
    ['$5 and *more* than $10', 'em, .sa-md-formula', ['more']],
  ])('renders %j', (text, selector, expected) => {
    expect(texts(show(text), selector)).toEqual(expected)
  })

  it.each(['$a*b*c$', '$$a_1 *b* &lt;$$', '\\(a*b*\\{c\\}\\)', '\\[a \\\\[2pt] *b*\\]', '$$\na\n=\n- b\n# c\n$$'])(
    'leaves the formula %j intact',
    (formula) => expect(texts(show(`*so*\n${formula}\nholds`), 'p > *')).toEqual(['so', formula]),
  )

  it.each(['\n', '\n\n'])('names each task box by its text', (gap) => {
    expect(texts(show(`- [x] done${gap}- [ ] open`), 'li')).toEqual(['done', 'open'])
    expect(screen.getByRole('checkbox', { name: 'done' })).toHaveProperty('checked', true)
    expect(screen.getByRole('checkbox', { name: 'open' })).toHaveProperty('checked', false)
  })

  it.each(['<script>alert(1)</script>', 'a <img src=x onerror=alert(1)> b'])('shows %j as text', (html) => {
    expect(texts(show(html), 'p, script, img')).toEqual([html])
  })

  it.each(['javascript:alert(1)', 'java&#115;cript:x', 'data:text/html,x', '/api', '//example.com', 'file:///a'])(
    'does not link to %s',
    (href) => expect(texts(show(`[a](${href}) ![b](${href})`), '.sa-md *')).toEqual(['a b']),
  )

  it('opens links in a new tab and turns images into links', () => {
    const root = show('<a@example.com> ![cat](http://example.com/c) ![](http://example.com/d)')
    expect(texts(root, 'a[target=_blank][rel~=noopener]')).toEqual(['a@example.com', 'cat', 'Image'])
    expect(root.querySelector('img')).toBeNull()
  })

  it('decorates prose only', () => {
    const decorate = (text: string) => (text.includes('step') ? <mark>{text}</mark> : text)
    const text = '**step 1** `step 2` [*step 3*](https://example.com) $step 4$\n```\nstep 5\n```'
    expect(texts(show(text, { decorate }), 'mark')).toEqual(['step 1'])
  })

  it('colours a long comment to its end, and copies the whole block', async () => {
    const writeText = vi.fn()
    vi.stubGlobal('navigator', { clipboard: { writeText } })
    const comment = `/*${'\nif'.repeat(20)}*/`
    const code = `${comment}${'\nlet a'.repeat(20)}`
    const root = show(`\`\`\`ts title\n${code}\n\`\`\``)
    expect(texts(root, '.sa-md-banner span, .sa-md-cmnt')).toEqual(['ts', comment])
    expect(texts(root, '.sa-md-kwd')).toHaveLength(20)
    fireEvent.click(screen.getByRole('button', { name: 'Copy' }))
    await screen.findByRole('button', { name: 'Copied' })
    expect(writeText).toHaveBeenCalledWith(code)
  })

  it.each([
    ['a 5 MB line', 'a*'.repeat(2_500_000)],
    ['deep quotes', `${'>'.repeat(5000)} a`],
    ['deep lists', `${'- '.repeat(5000)}a`],
    ['emphasis runs', '*a **b '.repeat(2000).trim()],
    ['bracket runs', `${'['.repeat(5000)}a${']('.repeat(5000)}`],
  ])('shows %s as plain text', (_, text) => {
    expect(texts(show(`# a\n\n${text}`), 'h1, .sa-md-plain')).toEqual(['a', text])
  })
})

describe('copyText', () => {
  it('copies through a selection where there is no clipboard API, and gives the focus back', async () => {
    show('```\na\n```')
    screen.getByRole('button').focus()
    let selected: string | undefined
    document.execCommand = () => {
      selected = document.querySelector('textarea')?.value
      return true
    }
    expect(await copyText('a\nb')).toBe(true)
    expect(selected).toBe('a\nb')
    expect(document.querySelector('textarea')).toBeNull()
    expect(document.activeElement).toBe(screen.getByRole('button'))
  })

  it('reports a refusal', async () => {
    document.execCommand = () => false
    expect(await copyText('a')).toBe(false)
  })
})

it('tells a decorator what stands around a piece, within its block', () => {
  const decorate = vi.fn((text: string) => text)
  render(<Markdown text={'Above\n\nSee `a` &amp; step **4**: *done*\n\nBelow'} labels={labels} decorate={decorate} />)
  expect(decorate).toHaveBeenCalledWith('4', { before: 'See a & step ', after: ': done' })
  expect(decorate).toHaveBeenCalledWith('Below', { before: '', after: '' })
})
