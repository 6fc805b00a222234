import { existsSync } from 'node:fs'
import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { launchBrowser } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { startBareDemo, startDemo } from './index.ts'

test.for([
  { button: 'Allow once', ending: 'The note is in', written: true },
  { button: 'Reject', ending: 'The handover note was not written', written: false },
])(
  'fixes the bug with real tools, then waits for $button',
  { timeout: 600_000 },
  async ({ button, ending, written }) => {
    await using browser = await launchBrowser()
    await using folder = await mkdtempDisposable(join(tmpdir(), 'demo-'))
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
  },
)

test('with no scene, it prints the page of a DSH that has no session', { timeout: 120_000 }, async () => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'demo-'))
  await using demo = await startBareDemo({ folder: folder.path, plugins: [] })
  expect([(await fetch(demo.url)).status, await demo.dsh.sessions()]).toEqual([200, []])
})
