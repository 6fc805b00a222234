import { fuzz } from '@side-assistant/fuzz'
import { act } from '@testing-library/preact'
import * as fc from 'fast-check'
import { render } from 'preact'
import { expect, it, vi } from 'vitest'
import { Markdown, type MarkdownProps } from './markdown.tsx'

const labels = { copy: 'Copy', copied: 'Copied', image: 'Image' }

function show(text: string, props?: Partial<MarkdownProps>, root = document.createElement('div')) {
  void act(() => render(<Markdown text={text} labels={labels} {...props} />, root))
  return root
}

function stream(text: string, size: number, props?: Partial<MarkdownProps>) {
  const root = document.createElement('div')
  for (let end = size; end < text.length; end += size) show(text.slice(0, end), { ...props, streaming: true }, root)
  return show(text, props, root)
}

const line = fc.constantFrom(
  ...['', '', '', 'text', '# head', '---', '===', '> quote', '    indented', '<div>', '**注意：**这是 &amp;'],
  ...['- item', '  - inner', '- [x] task', '1. one', '2) two', '```', '```ts', '~~~', '/* let', '$$', '$a*b$ *c'],
  ...['| a | b |', '| a | b |\n|-|:-:|', '[ref] ![x][REF]', '[ref]: https://example.com "t"', '[ref]: http://b.test'],
)
const answer = fc
  .array(fc.tuple(line, fc.constantFrom('\n', '\n', '\r\n', '\r', ' ')), { maxLength: 30, size: 'max' })
  .map((lines) => lines.flat().join(''))

it('ends in the same DOM however the text arrives', async () => {
  await fc.assert(
    fc.property(answer, fc.integer({ min: 1, max: 20 }), (text, size) => {
      expect(stream(text, size).innerHTML).toBe(show(text).innerHTML)
    }),
    fuzz(150),
  )
})

it('starts over when the text is replaced', async () => {
  await fc.assert(
    fc.property(answer, answer, (first, second) => {
      expect(show(second, {}, show(first)).innerHTML).toBe(show(second).innerHTML)
    }),
    fuzz(100),
  )
})

it.each([
  ['paragraphs', 'first\n\n', 'more words\n\n'],
  ['a list', '- first\n', '- more words\n'],
  ['a table', '| a |\n|-|\n| first |\n', '| more words |\n'],
  ['link definitions', 'first\n\n', '[a]: https://example.com\n\n'],
])('renders the start of %s once', (_, start, more) => {
  const decorate = vi.fn((text: string) => text)
  const root = show(start + more, { decorate, streaming: true })
  decorate.mockClear()
  for (let count = 2; count < 50; count++) show(start + more.repeat(count), { decorate, streaming: true }, root)
  expect(root.textContent).toContain('first')
  expect(decorate).not.toHaveBeenCalledWith('first', expect.anything())
})

it('does not flash a heading before a list item', () => {
  expect(show('Steps\n-', { streaming: true }).innerHTML).toBe('<div class="sa-md"><p>Steps</p></div>')
})
