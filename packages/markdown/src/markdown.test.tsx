import { cleanup, fireEvent, render, screen } from '@testing-library/preact'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { copyText, type FileLinkProps } from './index.ts'
import { Markdown, type MarkdownProps } from './markdown.tsx'
import { typeset } from './typeset.ts'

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
    ['x\n| a | b |\n|-|-:|\n| 1 | 2 |\n| 3 |\n\ny', '.sa-md-scroller [data-align=right]', ['b', '2', '']],
    ['1. a\n   ```sh\n   echo $a*b$\n\n   ls\n   ```\n2. b', 'li pre', ['echo $a*b$\n\nls']],
    ['````\n```\na\n```\n````\nb', 'pre', ['```\na\n```']],
    ['**注意：**这是**“重点”**的', 'strong', ['注意：', '“重点”']],
    ['见 https://example.com/a，然后', 'a', ['https://example.com/a']],
    ['[a][Ref]\n\n[ref]: https://example.com\n\n[ref]: https://example.org', '[href="https://example.com"]', ['a']],
    ['&lt;&copy;&#65;&#38;lt; &nothing; `&amp;`', 'p', ['<©A&lt; &nothing; &amp;']],
    ['| a |\n|-|\n| b<br>**c<BR />d** `<br>` |', 'td, td br', ['bcd <br>', '', '']],
    ['a <br> b', 'p, br', ['a <br> b']],
    ['| a | b |\n|-|-|\n| $\\|x\\|$ | 2 |', 'td', ['$\\|x\\|$', '2']],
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
    ['a paragraph just past its length', 'a'.repeat(16_001)],
    ['quotes just past their depth', `${'>'.repeat(33)} ${'a'.repeat(100)}`],
    ['deep quotes', `${'>'.repeat(5000)} a`],
    ['deep lists', `${'- '.repeat(5000)}a`],
    ['emphasis runs', '*a **b '.repeat(2000).trim()],
    ['bracket runs', `${'['.repeat(5000)}a${']('.repeat(5000)}`],
  ])('shows %s as plain text', (_, text) => {
    expect(texts(show(`# a\n\n${text}`), 'h1, .sa-md-plain')).toEqual(['a', text])
  })

  it('shows the end of a very long answer as plain text', () => {
    const root = show(`# a\n\n${`${'b'.repeat(10_000)}\n\n`.repeat(20)}# c`)
    expect(texts(root, 'h1')).toEqual(['a'])
    expect(texts(root, '.sa-md-plain')).toEqual([expect.stringMatching(/# c$/)])
  })
})

describe('code', () => {
  it.each([
    ['go', 'func f() { defer g() }', ['func', 'defer']],
    ['rust', "fn f<'a>(mut x: T) -> impl U", ['fn', 'mut', 'impl']],
    ['java', 'final synchronized function', ['final', 'synchronized']],
    ['rust,ignore', 'let a = r#"a"b"#; let c', ['let', 'let']],
    ['go', 'return nil', ['return', 'nil']],
    ['java', 'return null', ['return', 'null']],
    ['c', 'typedef unsigned let', ['typedef', 'unsigned']],
    ['c++', 'template int f', ['template', 'int']],
    ['sql', 'SELECT a FROM b', ['SELECT', 'FROM']],
  ])('finds the keywords of %s', (language, code, keywords) => {
    expect(texts(show(`~~~${language}\n${code}\n~~~`), '.sa-md-kwd')).toEqual(keywords)
  })
})

describe('formulas', () => {
  it('are typeset, within the line or apart', () => {
    const root = show('$a_1$ \\(b\\) $$c$$\n\n\\[\nd\n\\]\n~~~math\ne\n~~~', { typeset })
    expect(texts(root, 'annotation')).toEqual(['a_1', 'b', 'c', 'd', 'e'])
    expect(texts(root, '.katex-display annotation')).toEqual(['c', 'd', 'e'])
  })

  it.each([
    ['$ x^2 $ and $ n $', ['x^2', 'n']],
    ['the $n$th m$^2$, $\\$5$ or $a$$b$', ['n', '^2', '\\$5', 'a', 'b']],
    ['设$x$为$f(x)$(见上)', ['x', 'f(x)']],
    ['5$, 5$/10$ or US$5/US$ 6', []],
    ['5 $ if a = b, or 6 $ and $ 7 = $ 8', []],
    ['$HOME/$(pwd), $PATH:$ and $\u007bA}-$\u007bB}', []],
    ['**$5**/**$**', []],
    ['see \\[1\\] and \\[注\\], then \\[a=b\\]', ['a=b']],
    ['half of $$a$', []],
  ])('in %j are %j', (text, expected) => {
    expect(texts(show(text, { typeset }), 'annotation')).toEqual(expected)
  })

  it('can scroll within the line when they are long', () => {
    const long = '\\frac{a+b+c+d+e+f+g+h+i+j}{2}'
    expect(texts(show(`$a$ and $${long}$`, { typeset }), '.sa-md-scroller[data-inline] annotation')).toEqual([long])
  })

  it.each([
    '$\\frac{a$',
    '$$\na + b',
    '$\\def\\a{xx}\\def\\b{\\a\\a}\\b\\b$',
    '$\\newcommand{\\a}[1]{#1#1}\\a{\\a{x}}$',
    '$\\begin{alignedat}{5000}a\\end{alignedat}$',
  ])('%j is shown as written', (text) => {
    expect(texts(show(text, { typeset }), '.sa-md-formula')).toEqual([text])
  })

  it('make no link, image or element of their own', () => {
    const text = '$\\href{https://example.com}{a} \\includegraphics{https://example.com/a} \\text{<img src=x>}$'
    const root = show(text, { typeset })
    expect(texts(root, '.katex')).toHaveLength(1)
    expect(texts(root, 'a, img, [href]')).toEqual([])
  })

  it('ask for a typesetter, and are typeset once while their paragraph grows', () => {
    const [onFormula, counted] = [vi.fn(), vi.fn(typeset)]
    const { rerender } = render(<Markdown text="$5 or $6" labels={labels} onFormula={onFormula} />)
    expect(onFormula).not.toHaveBeenCalled()
    rerender(<Markdown text="So $a$" labels={labels} onFormula={onFormula} />)
    expect(onFormula).toHaveBeenCalled()
    for (const text of ['So $a$', 'So $a$ is', 'So $a$ is *it*', 'So $a$ is *it*\n\nNext'])
      rerender(<Markdown text={text} streaming labels={labels} typeset={counted} />)
    expect(counted).toHaveBeenCalledOnce()
  })

  it('let the page have a turn when there are hundreds', async () => {
    const counted = vi.fn()
    show('$a$ '.repeat(250), { typeset: counted })
    expect(counted.mock.calls.length).toBeLessThanOrEqual(100)
    await vi.waitFor(() => expect(counted).toHaveBeenCalledTimes(250))
  })
})

describe('paths', () => {
  const FileLink = ({ path, line }: FileLinkProps) => <mark>{`${path} ${line ?? '-'}`}</mark>

  it.each([
    ['See src/a.ts:12, and (b.md).', ['src/a.ts 12', 'b.md -']],
    ['见src/a.ts#L3-L9的 @c.py', ['src/a.ts 3', 'c.py -']],
    ['`我的 文件.txt:4:2` `Makefile` `.env` `bin/run`', ['我的 文件.txt 4', 'Makefile -', '.env -', 'bin/run -']],
    ['[`a.ts`](src/my%20a.ts#L7) [b](file:///w/b.ts)', ['src/my a.ts 7', '/w/b.ts -']],
    ['[a](README.md#install) `a.py::test_b` `C#/a.cs`', ['README.md -', 'a.py -', 'C#/a.cs -']],
    ['a.ts(12,5) (b.ts:3,9) `c.ts:L4`', ['a.ts 12', 'b.ts 3', 'c.ts 4']],
    ['app/[id]/(x)/+page.ts, not a.ts-old or a.c++', ['app/[id]/(x)/+page.ts -']],
    ['1.5 and/or `let a` https://example.com/a.ts [a.ts](https://example.com)\n~~~\na.ts\n~~~', []],
  ])('in %j', (text, expected) => {
    expect(texts(show(text, { FileLink }), 'mark')).toEqual(expected)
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
