import type { Page } from 'playwright-core'

const PLUGIN = 'dsh-side-assistant'

/** Gives a function that lists the types of our listeners on the window and the document. */
export async function followListeners(page: Page): Promise<() => Promise<string[]>> {
  const devtools = await page.context().newCDPSession(page)
  let script = ''
  devtools.on('Debugger.scriptParsed', ({ url, scriptId }) => {
    if (url.includes(PLUGIN)) script = scriptId
  })
  await devtools.send('Debugger.enable')

  // DSH serves many plugins as one script.
  const { scriptSource } = await devtools.send('Debugger.getScriptSource', { scriptId: script })
  const lines = scriptSource.split('\n')
  const bundleAt = (line: number) =>
    lines.slice(0, line + 1).findLast((text) => text.includes('__ModuleLoader__.load('))

  return async () => {
    const found = ['window', 'document'].map(async (expression) => {
      const { objectId = '' } = (await devtools.send('Runtime.evaluate', { expression })).result
      return (await devtools.send('DOMDebugger.getEventListeners', { objectId })).listeners
    })
    return (await Promise.all(found))
      .flat()
      .filter(({ scriptId, lineNumber }) => scriptId === script && bundleAt(lineNumber)?.includes(PLUGIN))
      .map(({ type }) => type)
  }
}
