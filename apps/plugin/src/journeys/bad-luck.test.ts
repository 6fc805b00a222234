import { mkdir, readFile, rename, rm, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { gate, post, sideChat, startDsh, viewWhen } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import { startMuteProxy } from './mute-proxy.ts'
import { finishedSession, openPanel, panelOn, secondTab } from './panel-page.ts'
import { isLogOf, onRc8, useStage } from './stage.ts'

const stage = useStage()
const statePath = (file: string) => join(stage.dsh.home, 'side-assistant', file)

test.skipIf(process.platform === 'win32')('a second DSH harms no chat that is unreadable or suspended', async () => {
  const main = await finishedSession(stage)
  const chat = sideChat(stage.dsh, main, { title: 'Mine', temporary: true })
  await post(stage.dsh, 'saveSettings', { overrides: { denyTools: ['grep'] } })
  await chat.ask('First?')

  const files = [`${chat.assistant}.json`, 'settings.json'].map(statePath)
  for (const file of files) await rename(file, `${file}.aside`).then(() => mkdir(file))
  await using other = await startDsh({ model: stage.model, home: stage.dsh.home })
  const sameChat = sideChat(other, main, {}, chat.assistant)
  const unread = { code: 'unavailable', message: expect.stringContaining('EISDIR') }
  await expect(sameChat.send('Unread?')).rejects.toMatchObject(unread)
  for (const file of files) await rm(file, { recursive: true }).then(() => rename(`${file}.aside`, file))
  const { assistants } = await viewWhen(other, `session:${main.id}`, (view) => view.assistants[chat.assistant])
  expect(assistants[chat.assistant]).toMatchObject({ title: 'Mine', temporary: true })
  await sideChat(other, main).ask('Which tools?')
  const tools = JSON.stringify(stage.model.requests('side').at(-1)?.tools)
  expect([tools.includes('"read"'), tools.includes('"grep"')]).toEqual([true, false])

  const note = statePath(`${chat.assistant}.lock`)
  const pid = Number(await readFile(note, 'utf8'))
  process.kill(pid, 'SIGSTOP')
  try {
    // As after a long suspension, or a jump of the clock.
    await utimes(note, 1, 1)
    await expect(sameChat.send('Meanwhile?')).rejects.toMatchObject({ code: 'in-use' })
    await expect(post(other, 'erase', chat)).rejects.toMatchObject({ code: 'in-use' })
  } finally {
    process.kill(pid, 'SIGCONT')
  }
  await chat.ask('Second?')
  expect((await chat.view()).exchanges.map(({ state }) => state)).toEqual(['done', 'done'])
  if (onRc8) return

  // Without our claim, DSH 0.2's own lock still keeps the log from being erased under its writer.
  for (const file of [note, statePath(`${chat.assistant}.hold`)]) await rm(file)
  const hasLog = () => Object.keys(other.storedFiles()).some((path) => isLogOf(chat.assistant, path))
  await post(other, 'erase', chat)
  expect([hasLog(), (await viewWhen(other, 'settings:')).problems]).toEqual([
    true,
    [expect.stringContaining('Another DSH has its log open')],
  ])
})

// The browser's side is the same on every release.
describe.skipIf(onRc8)('the panel', () => {
  test('goes on after its stream falls silent, and in a new tab beside a frozen leader', async () => {
    const proxy = await startMuteProxy(stage.dsh)
    const login = proxy.url + new URL(stage.dsh.printedUrl()).search
    const panel = panelOn(await stage.open(await finishedSession(stage), {}, login))
    await panel.opener.click()
    await panel.page.clock.install()
    const [second, third] = [gate(), gate()]
    stage.model.script('side', { text: ['One', second, ', two', third, ', three.'] })
    await panel.send('Count?')
    await panel.log.getByText('One').waitFor()
    proxy.mute()
    second.release()
    await panel.page.clock.fastForward(15_000)
    await panel.log.getByText('One, two').waitFor()

    const devtools = await panel.page.context().newCDPSession(panel.page)
    await devtools.send('Debugger.enable')
    await devtools.send('Debugger.pause')
    const tab = await secondTab(panel.page)
    await tab.log.getByText('One, two').waitFor()
    third.release()
    await tab.log.getByText('One, two, three.').waitFor()
    await devtools.send('Debugger.disable')
    await panel.log.getByText('One, two, three.', { exact: true }).waitFor()
  })

  test('tells of a draft or a file that the browser cannot store, until it can', async () => {
    const { page, composer, region } = await openPanel(stage)
    const notice = region.getByRole('alert').getByText(/storage is full or blocked/)
    await page.evaluate(() => {
      for (let size = 2 ** 22, count = 0; size >= 1; count++) {
        try {
          localStorage.setItem(`filler${count}`, 'x'.repeat(size))
        } catch {
          size /= 2
        }
      }
    })
    await composer.fill('Half a thought')
    await notice.waitFor()
    await page.evaluate(() => localStorage.removeItem('filler0'))
    await notice.waitFor({ state: 'hidden' })

    const devtools = await page.context().newCDPSession(page)
    const { origin } = new URL(page.url())
    await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
    const file = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('marzipan '.repeat(9999)) }
    await region.locator('input[type=file]').setInputFiles(file)
    await notice.waitFor()
    await devtools.send('Storage.overrideQuotaForOrigin', { origin })
    await notice.waitFor({ state: 'hidden' })
    await page.reload()
    await composer.press('Enter')
    await region.getByText('Side answer.').waitFor()
    expect(stage.model.requests('side').at(-1)?.text).toMatch(/marzipan.*Half a thought/s)
  })
})
