const formulaAround = (node: Node) => (node instanceof Element ? node : node.parentElement)?.closest('.katex')

/** KaTeX, which typesets DSH's formulas and ours, keeps the source in the MathML. */
function sourceOf(formula: Element): HTMLElement {
  const tex = formula.querySelector('annotation')?.textContent.trim() ?? ''
  const isDisplay = formula.querySelector('math[display="block"]')
  const source = document.createElement(isDisplay ? 'div' : 'span')
  source.style.whiteSpace = 'pre-wrap'
  source.textContent = isDisplay ? `$$\n${tex}\n$$` : `$${tex}$`
  return source
}

/** A triple click on a paragraph ends inside the formula below it, with no glyph of that selected. */
function touches(range: Range, formula: Element): boolean {
  const glyphs = document.createRange()
  glyphs.selectNodeContents(formula.querySelector('.katex-html') ?? formula)
  if (range.compareBoundaryPoints(Range.START_TO_START, glyphs) > 0)
    glyphs.setStart(range.startContainer, range.startOffset)
  if (range.compareBoundaryPoints(Range.END_TO_END, glyphs) < 0) glyphs.setEnd(range.endContainer, range.endOffset)
  return glyphs.toString() !== ''
}

/** What is selected in the page. A formula that is touched comes whole, as its source. */
export function selectedText(): string {
  const selection = getSelection()
  if (!selection?.rangeCount) return ''
  const range = selection.getRangeAt(0).cloneRange()
  const [first, last] = [range.startContainer, range.endContainer].map(formulaAround)
  if (first) range[touches(range, first) ? 'setStartBefore' : 'setStartAfter'](first)
  if (last) range[touches(range, last) ? 'setEndAfter' : 'setEndBefore'](last)
  const copy = document.createElement('div')
  copy.append(range.cloneContents())
  const formulas = copy.querySelectorAll('.katex')
  if (formulas.length === 0) return selection.toString().trim()

  for (const formula of formulas) (formula.closest('span.sa-md-scroller') ?? formula).replaceWith(sourceOf(formula))

  copy.style.cssText = 'position:fixed;top:0;opacity:0'
  document.body.append(copy)
  // biome-ignore lint/performance/useDomNodeTextContent: only this has the line breaks, and only once it is laid out
  const text = copy.innerText
  copy.remove()
  return text.trim()
}
