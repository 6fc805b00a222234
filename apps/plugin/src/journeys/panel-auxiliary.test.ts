import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { imageModel, type Permission } from '@side-assistant/harness'
import type { Locator } from 'playwright-core'
import { describe, expect, test } from 'vitest'
import { boxOf, finishedSession, openPanel, type Panel, violations } from './panel-page.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage({ images: true })

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
)
const lastRequest = () => stage.model.requests('side').at(-1)

describe('full tools', () => {
  const write = (file_path: string, more = {}) => ({
    name: 'write',
    args: { file_path, content: 'one\ntwo\n', ...more },
  })

  async function openWithFullTools(permission: Permission) {
    const main = await finishedSession(stage)
    await main.setPermission(permission)
    const panel = await openPanel(stage, main)
    await panel.region.getByText('Read-only').waitFor()
    await panel.button('Full tools').click()
    await panel.button(/^Permission/).waitFor()
    return { ...panel, exists: (path: string) => existsSync(join(main.cwd, path)) }
  }

  test('an edit shows as a diff, a command with its output, and switching back removes the power', async () => {
    const panel = await openWithFullTools('danger-full-access')
    const edit = { name: 'edit', args: { file_path: 'a.txt', old_string: 'two', new_string: 'three' } }
    const bash = { name: 'bash', args: { command: 'wc -l a.txt', description: 'Count' } }
    stage.model.script('side', { tools: [write('a.txt'), edit, bash] })
    await panel.ask('Write it.')
    for (const row of (await panel.log.locator('summary').all()).slice(1)) await row.click()
    await panel.log.getByText('2 a.txt').waitFor()
    expect(await panel.log.locator('del, ins').allTextContents()).toEqual(['- two', '+ three'])

    await panel.button('Full tools').click()
    await panel.region.getByText('Read-only').waitFor()
    stage.model.script('side', { tools: [write('b.txt')] })
    await panel.ask('Again.')
    expect([panel.exists('a.txt'), panel.exists('b.txt')]).toEqual([true, false])
  })

  test('an approval marks the tab, survives a reload and shows only in the panel', async () => {
    const panel = await openWithFullTools('read-only')
    const escalation = { sandbox_permissions: 'workspace-write', justification: 'You asked for it.' }
    stage.model.script('side', { tools: [write('yes.txt', escalation)] }, { tools: [write('no.txt', escalation)] })
    await panel.send('Write both.')
    await panel.tabs.getByRole('img', { name: 'Needs approval' }).waitFor()
    await panel.page.reload()
    const approval = panel.region.getByRole('group', { name: 'Allow write?' })
    await approval.getByText('yes.txt').waitFor()
    expect(await approval.locator('ins').allTextContents()).toEqual(['+ one', '+ two'])
    expect(await panel.page.getByText('You asked for it.').count()).toBe(1)
    expect(await violations(panel.page)).toEqual([])
    await panel.button('Allow once').click()
    await approval.getByText('no.txt').waitFor()
    await panel.button('Reject').click()
    await panel.log.getByText('Side answer.').waitFor()
    expect([panel.exists('yes.txt'), panel.exists('no.txt')]).toEqual([true, false])
  })

  test('full access for the assistant alone takes two presses, whatever the main session has', async () => {
    const panel = await openWithFullTools('danger-full-access')
    await panel.ask('Hello.')
    const events = await panel.main.events()
    await panel.button('Permission: Can change the workspace').click()
    await panel.item('Full access').click()
    await panel.item('Confirm').click()
    await panel.button('Permission: Full access').waitFor()
    expect(await panel.main.events()).toEqual(events)
  })

  test('a stricter choice outlasts the switch before the first question, and a job can be stopped', async () => {
    const panel = await openWithFullTools('workspace-write')
    await panel.button(/^Permission/).click()
    await panel.choice('Asks before changing anything').click()
    await panel.button('Full tools').click()
    await panel.region.getByText('Read-only').waitFor()
    await panel.button('Full tools').click()
    await panel.button('Permission: Asks before changing anything').waitFor()

    const args = { command: 'sleep 600', description: 'Wait', run_in_background: true }
    stage.model.script('side', { tools: [{ name: 'bash', args }] })
    await panel.send('Wait.')
    const jobs = panel.region.getByRole('list', { name: 'Background commands' })
    await jobs.getByText('sleep 600').waitFor()
    await panel.tabs.getByRole('img', { name: 'A command is still running' }).waitFor()
    expect(await violations(panel.page)).toEqual([])
    await jobs.getByRole('button', { name: 'Stop' }).click()
    await jobs.waitFor({ state: 'hidden' })
  })
})

describe('attachments', () => {
  const pick = (panel: Panel, ...files: [name: string, mimeType: string, buffer: Buffer][]) =>
    panel.region
      .locator('input[type=file]')
      .setInputFiles(files.map(([name, mimeType, buffer]) => ({ name, mimeType, buffer })))

  /** A drag from outside the browser, which comes in over `from` and is let go over `to`. */
  async function drag({ page }: Panel, file: string, from: Locator, to: Locator) {
    const devtools = await page.context().newCDPSession(page)
    const data = { items: [], files: [file], dragOperationsMask: 1 }
    const moves = [
      ['dragEnter', from],
      ['dragOver', from],
      ['dragOver', to],
      ['dragOver', to],
      ['drop', to],
    ] as const
    for (const [type, target] of moves) {
      const { x, y, width, height } = await boxOf(target)
      await devtools.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data })
    }
  }

  test('a drop goes to the composer under the pointer, once', async () => {
    const panel = await openPanel(stage)
    const file = join(panel.main.cwd, 'dot.png')
    await writeFile(file, PIXEL)
    const previews = async () => [
      await panel.page.locator('[data-composer-seat] img').count(),
      await panel.region.getByRole('img', { name: 'dot.png' }).count(),
    ]
    await drag(panel, file, panel.mainComposer, panel.log)
    await expect.poll(previews).toEqual([0, 1])
    await drag(panel, file, panel.mainComposer, onRc8 ? panel.tabs : panel.strip)
    await expect.poll(previews).toEqual([0, 2])
    await drag(panel, file, panel.log, panel.mainComposer)
    await expect.poll(previews).toEqual([1, 2])
    await panel.collapse()
    await drag(panel, file, panel.mainComposer, panel.mainComposer)
    await expect.poll(previews).toEqual([2, 0])
  })

  test('an image is held back from a text-only model, survives a reload, and goes to one that takes it', async () => {
    const panel = await openPanel(stage)
    await panel.button(/^Model/).waitFor()
    await panel.composer.evaluate(
      (composer, bytes) => {
        const clipboardData = new DataTransfer()
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'dot.png', { type: 'image/png' }))
        composer.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
      },
      [...PIXEL],
    )
    const preview = panel.region.getByRole('img', { name: 'dot.png' })
    await preview.waitFor()
    await panel.send('What is this?')
    await panel.region.getByRole('alert').getByText('does not take images').waitFor()
    await panel.page.reload()
    await preview.waitFor()
    expect([await panel.composer.inputValue(), lastRequest()]).toEqual(['What is this?', undefined])

    await panel.button(/^Model/).click()
    await panel.choice(imageModel.name).click()
    await panel.ask('What is this?')
    await panel.log.getByRole('img', { name: 'dot.png' }).waitFor()
    expect([await preview.count(), lastRequest()?.images]).toEqual([1, [expect.stringContaining('data:image/')]])
  })

  test('text goes whatever its BOM and line ends; what is too large or not text is refused by name', async () => {
    const panel = await openPanel(stage)
    await panel.composer.fill('Summarise.')
    await pick(
      panel,
      ['big.log', 'text/plain', Buffer.alloc(300_000, 'a')],
      ['wide.txt', 'text/plain', Buffer.from('wide', 'utf16le')],
      ['notes.md', '', Buffer.from('\uFEFF第一行\r\nsecond')],
      ['extra.txt', 'text/plain', Buffer.from('unwanted')],
    )
    await panel.region
      .getByRole('alert')
      .getByText(/big.log is larger than 256 kB.*wide.txt is neither text/)
      .waitFor()
    expect(await violations(panel.page)).toEqual([])
    await panel.button('Remove extra.txt').click()
    await panel.composer.press('Enter')
    await panel.log.getByText('Side answer.').waitFor()
    await panel.log.getByText('notes.md').waitFor()
    expect(lastRequest()?.text).toMatch(
      /<attached-file name="notes.md">\n第一行\nsecond\n<\/attached-file>\s+Summarise\.$/,
    )
    expect(lastRequest()?.text).not.toMatch(/big\.log|wide\.txt|extra\.txt/)
  })

  test('@ completes workspace files from the keyboard, and an address is no mention', async () => {
    const panel = await openPanel(stage, await finishedSession(stage, { 'src/parser.ts': '', 'my notes.md': '' }))
    await panel.composer.pressSequentially('See @pars')
    await panel.region.getByRole('option', { name: 'parser.ts src', selected: true }).waitFor()
    expect(await violations(panel.page)).toEqual([])
    await panel.composer.press('Enter')
    await panel.composer.pressSequentially('and @notes')
    await panel.region.getByRole('option', { name: 'my notes.md', selected: true }).waitFor()
    await panel.composer.press('Tab')
    await panel.composer.pressSequentially('for me@src')
    await panel.composer.press('Enter')
    await panel.log.getByText('See @src/parser.ts and @"my notes.md" for me@src').waitFor()
  })
})
