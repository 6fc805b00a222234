const HIGHLIGHT = 'sa-found'
const HIGHLIGHT_MS = 4000

let fading: ReturnType<typeof setTimeout> | undefined

function rangesOf(exchange: Element, words: string[]): Range[] {
  const ranges: Range[] = []
  for (const part of exchange.querySelectorAll('.sa-question, .sa-answer')) {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT)
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      for (const word of new Set(words)) {
        const at = node.textContent?.indexOf(word) ?? -1
        if (at < 0) continue
        const range = new Range()
        range.setStart(node, at)
        range.setEnd(node, at + word.length)
        ranges.push(range)
      }
    }
  }
  return ranges
}

/** Marks the matches for a while. Gives what to scroll to: the exchange's start, or its first match if that is further. */
export function reveal(exchange: HTMLElement, words: string[]): (scroller: HTMLElement) => number {
  // Off screen it would have only a guessed height.
  exchange.style.contentVisibility = 'visible'
  const ranges = rangesOf(exchange, words)
  const highlights = globalThis.CSS?.highlights
  highlights?.set(HIGHLIGHT, new Highlight(...ranges))
  clearTimeout(fading)
  fading = setTimeout(() => highlights?.delete(HIGHLIGHT), HIGHLIGHT_MS)
  return (scroller) => {
    const view = scroller.getBoundingClientRect()
    const { top } = exchange.getBoundingClientRect()
    const match = ranges[0]?.getBoundingClientRect()
    const isFurther = match && match.bottom - top > view.height
    return scroller.scrollTop + (isFurther ? match.top - view.height / 3 : top) - view.top
  }
}
