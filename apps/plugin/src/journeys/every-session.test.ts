import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { finishedSession, openPanel, secondTab, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

test('another session’s news is listed and notified once, and a row or a notification leads there', async () => {
  const other = await finishedSession(stage, { 'old.txt': 'x' })
  await other.setPermission('danger-full-access')
  const panel = await openPanel(stage)
  const { page, item } = panel
  const shown: string[] = []
  await page.context().exposeFunction('onNotification', (body: string) => shown.push(body))
  await page.context().addInitScript(`window.Notification = class {
    static permission = 'granted'
    static requestPermission = async () => 'granted'
    constructor(title, { body }) { onNotification(body); window.notification = this }
    close() {}
  }`)
  await page.reload()
  await panel.button('More').click()
  await item('Tell me about…').click()
  const rules = page.getByRole('dialog', { name: 'What to tell you about' })
  await rules.getByLabel('Delete').check()
  await rules.getByLabel('Notify me').check()
  await rules.getByRole('textbox').fill('migrations/**')
  expect(await violations(page)).toEqual([])
  await rules.getByRole('button', { name: 'Save' }).click()
  await rules.waitFor({ state: 'detached' })
  // Our own chat is no session of the list.
  await panel.ask('Anything new?')
  const second = await secondTab(page)

  const hold = gate()
  stage.model.script(
    other.id,
    { tools: [{ name: 'write', args: { file_path: 'migrations/1.sql', content: 'x' } }] },
    { tools: [{ name: 'bash', args: { command: 'rm old.txt', description: 'Remove it' } }] },
    { text: [hold, 'Migrated.'] },
  )
  await other.prompt('Migrate.')
  await expect.poll(() => shown.toSorted()).toEqual(['migrations/1.sql', 'rm old.txt'])
  hold.release()
  await expect.poll(() => shown.slice(2)).toEqual(['Migrated.'])

  const bells = [page, second.page].map((it) => it.getByRole('button', { name: 'News from 1 session' }))
  await second.page.reload()
  await bells[1]?.waitFor()
  await bells[0]?.click()
  await item(/Delete \(worked\).*has finished/).waitFor()
  expect(await violations(page)).toEqual([])
  await item(/Migrated/).click()
  await page.getByText('Migrate.', { exact: true }).waitFor()
  for (const bell of bells) await bell.waitFor({ state: 'detached' })
  await second.page.close()

  await page
    .getByRole('button', { name: /^New session$/i })
    .last()
    .click()
  await panel.opener.waitFor({ state: 'detached' })
  stage.model.script(panel.main.id, 'Back here.')
  await panel.main.run('Once more.')
  await expect.poll(() => shown.slice(3)).toEqual(['Back here.'])
  await page.evaluate('notification.onclick()')
  await page.getByText('Once more.', { exact: true }).waitFor()
})
