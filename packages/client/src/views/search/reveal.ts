const HIGHLIGHT = 'sa-found'
const HIGHLIGHT_MS = 4000
/** A chat first goes to its own opening place, and turns that come into view then take their true heights. */
const SETTLING_FRAMES = 8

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

/** Scrolls to the exchange's start, or to its first match if that would be out of view, and marks the matches a while. */
export async function reveal(exchange: HTMLElement, words: string[]): Promise<void> {
  const scroller = exchange.closest('.sa-scroll')
  if (!scroller) return
  exchange.style.contentVisibility = 'visible'
  const ranges = rangesOf(exchange, words)
  for (let frame = 0; frame < SETTLING_FRAMES; frame++) {
    await new Promise(requestAnimationFrame)
    const view = scroller.getBoundingClientRect()
    const { top } = exchange.getBoundingClientRect()
    const match = ranges[0]?.getBoundingClientRect()
    scroller.scrollTop += (match && match.bottom - top > view.height ? match.top - view.height / 3 : top) - view.top
  }
  exchange.style.removeProperty('content-visibility')
  const highlights = globalThis.CSS?.highlights
  highlights?.set(HIGHLIGHT, new Highlight(...ranges))
  clearTimeout(fading)
  fading = setTimeout(() => highlights?.delete(HIGHLIGHT), HIGHLIGHT_MS)
}
