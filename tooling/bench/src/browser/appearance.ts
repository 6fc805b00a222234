import type { Page } from 'playwright-core'

/** Starts watching the page. The function it gives waits for `word` to be added, and tells the clock time of that. */
export async function watchFor(page: Page, word: string): Promise<() => Promise<number>> {
  const watch = await page.evaluateHandle((wanted) => {
    const { promise, resolve, reject } = Promise.withResolvers<number>()
    setTimeout(() => reject(new Error(`“${wanted}” did not appear`)), 30_000)
    const observer = new MutationObserver((changes) => {
      const nodes = changes.flatMap(({ type, target, addedNodes }) => (type === 'childList' ? [...addedNodes] : target))
      if (!nodes.some(({ textContent }) => textContent?.includes(wanted))) return
      observer.disconnect()
      resolve(performance.timeOrigin + performance.now())
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    return { promise }
  }, word)
  return () => watch.evaluate(({ promise }) => promise)
}
