import { existsSync } from 'node:fs'
import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launchBrowser, packPlugin, RC8 } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { startBareDemo, startDemo } from './index.ts'

const scratchFolder = () => mkdtempDisposable(join(tmpdir(), 'demo-'))

test("its one URL leads to a streamed answer about the unfinished step, in DSH's sidebar where it has one", async () => {
  await using browser = await launchBrowser()
  await using folder = await scratchFolder()
  // At this pace the first step outlasts the test.
  await using demo = await startDemo({ folder: folder.path, plugins: [await packPlugin(folder.path)], paceMs: 800 })
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1440, height: 900 } })
  await page.goto(demo.url)
  await page.getByRole('button', { name: 'Side assistant', exact: true }).click()
  const place = page.locator(demo.dsh.release === RC8 ? 'body' : '[data-sidebar-right-open=true]')
  const panel = place.getByRole('complementary', { name: 'Side assistant' })
  await panel.getByText('A cent goes').waitFor()

  const shown = await panel.evaluateHandle((root) => {
    const texts: string[] = []
    const note = () => texts.push(root.querySelector('[role=log]')?.textContent ?? '')
    new MutationObserver(note).observe(root, { subtree: true, childList: true, characterData: true })
    return texts
  })
  await panel.getByRole('textbox').fill('What is it doing?')
  await page.keyboard.press('Enter')
  await panel.getByRole('button', { name: 'Copy to main session' }).waitFor()

  expect(await panel.getByRole('log').textContent()).toMatch(/at work.*in the middle of step 1.*A cent goes/s)
  const begun = (await shown.jsonValue()).filter((text) => text.includes('Demo: a script'))
  expect(begun[0]).not.toContain('A cent goes')
})

test.for([
  { button: 'Allow once', ending: 'The note is in', written: true },
  { button: 'Reject', ending: 'The handover note was not written', written: false },
])('fixes the bug with real tools, then waits for $button', async ({ button, ending, written }) => {
  await using browser = await launchBrowser()
  await using folder = await scratchFolder()
  await using demo = await startDemo({ folder: folder.path, plugins: [], paceMs: 0 })
  const page = await browser.newPage({ locale: 'en-US' })
  await page.goto(demo.url)
  await page.getByText('Scripted demo: the missing cent').first().waitFor()
  await page.getByRole('button', { name: button }).waitFor()

  const results = JSON.stringify((await demo.session.events()).filter(({ type }) => type === 'tool/result'))
  expect(results).toMatch(/fail 1.*exit code: 1.*pass 2.*fail 0/)
  expect(results).not.toContain('"isError":true')

  await page.getByRole('button', { name: button }).click()
  await page.getByText(ending).waitFor()
  expect(existsSync(join(demo.session.cwd, '../handover/split-bill.md'))).toBe(written)
})

test('with no scene, its URL opens a DSH that has no session', async () => {
  await using browser = await launchBrowser()
  await using folder = await scratchFolder()
  await using demo = await startBareDemo({ folder: folder.path, plugins: [] })
  // Before a page is open, since that of DSH 0.2 makes a blank session of its own.
  expect(Object.keys(demo.dsh.storedFiles()).filter((path) => path.startsWith('sessions/'))).toEqual([])
  const page = await browser.newPage({ locale: 'en-US' })
  await page.goto(demo.url)
  await page.getByRole('button', { name: 'Continue', exact: true }).click()
  await page.getByRole('button', { name: 'Add workspace' }).first().waitFor()
})
