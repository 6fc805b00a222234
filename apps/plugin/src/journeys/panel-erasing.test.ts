import { gate, post, viewWhen } from '@side-assistant/harness'
import { newAssistantId } from '@side-assistant/protocol'
import { expect, test } from 'vitest'
import { boxOf, hasFocus, openPanel, violations } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const lastRequest = () => stage.model.requests('side').at(-1)
const holding = (secret: string) =>
  Object.values(stage.dsh.storedFiles()).filter((text) => text.includes(secret)).length

async function openTemporary(secret: string) {
  const panel = await openPanel(stage)
  await panel.opener.click()
  await panel.item('New temporary chat').click()
  await panel.ask(secret)
  return { ...panel, tab: panel.tabs.filter({ has: panel.page.getByRole('img', { name: 'Temporary' }) }) }
}

test('a temporary chat outlasts a reload and collapsing, and closing its tab erases it mid-answer', async () => {
  const panel = await openTemporary('first-secret')
  await panel.page.reload()
  await panel.collapse()
  await panel.opener.click()
  await panel.item(/first-secret/).click()
  const answering = gate()
  stage.model.script('side', { text: ['Half', answering] })
  await panel.send('More?')
  await answering.reached
  await panel.composer.fill('a draft of first-secret')
  expect(holding('first-secret')).toBeGreaterThan(0)

  await panel.closerOf(panel.tab).evaluate((close: HTMLElement) => {
    for (let click = 0; click < 10; click++) close.click()
  })
  await expect.poll(async () => [await panel.tab.count(), await panel.tabs.count()]).toEqual([0, 1])
  await expect.poll(() => [holding('first-secret'), lastRequest()?.aborted]).toEqual([0, true])
  expect(await panel.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('first-secret')
})

test('an erasure that the host did not get is sent again, also after a reload', async () => {
  const panel = await openTemporary('second-secret')
  await panel.page.route('**/side-assistant/erase', (route) => route.abort())
  const failed = panel.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/erase'))
  await panel.closeTab(panel.tab)
  await failed
  expect([await panel.tab.count(), holding('second-secret') > 0]).toEqual([0, true])
  await panel.page.unrouteAll()
  await panel.page.reload()
  await expect.poll(() => holding('second-secret')).toBe(0)
})

test('the archive list erases a kept chat', async () => {
  const panel = await openPanel(stage)
  await panel.ask('third-secret')
  await panel.opener.click()
  for (const name of ['Delete', 'Confirm', 'Archived (1)', 'Erase', 'Confirm']) await panel.item(name).click()
  await expect.poll(() => holding('third-secret')).toBe(0)
  expect(await panel.menu.textContent()).not.toContain('Archived')
})

test.each(['open', 'closed'])(
  'a browser that is %s drops the draft and files of a chat erased elsewhere',
  async (state) => {
    const { page, main, ask, composer, region } = await openPanel(stage)
    const kept = () =>
      page.evaluate(async () => {
        const result = <Value>(request: IDBRequest<Value>) =>
          new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)))
        const database = await result(indexedDB.open('side-assistant.v1'))
        const files = await result(database.transaction('attachments').objectStore('attachments').getAll())
        return JSON.stringify([localStorage, files])
          .match(/\w+-words/g)
          ?.sort()
      })
    await ask('Which word?')
    await composer.fill('draft-words')
    const file = { name: 'name-words.txt', mimeType: 'text/plain', buffer: Buffer.from('file-words') }
    await region.locator('input[type=file]').setInputFiles(file)
    await region.getByText(file.name).waitFor()
    const [assistant = ''] = Object.keys((await viewWhen(stage.dsh, `session:${main.id}`)).assistants)
    // Of a session that this home does not have: another home may be served at this address.
    const foreign = `side-assistant.v1/draft/session-elsewhere/${newAssistantId()}`
    await page.evaluate((key) => localStorage.setItem(key, '"foreign-words"'), foreign)
    expect(await kept()).toEqual(['draft-words', 'file-words', 'foreign-words', 'name-words'])

    if (state === 'closed') await page.goto('about:blank')
    await post(stage.dsh, 'erase', { assistant })
    if (state === 'closed') await page.goto(stage.dsh.url)
    await expect.poll(kept).toEqual(['foreign-words'])
  },
)

/** Leaves a temporary chat answering behind the first assistant's tab. */
async function answeringBehind(secret: string) {
  const panel = await openTemporary(secret)
  const rest = gate()
  stage.model.script('side', { text: ['Half', rest, ' and whole'] })
  await panel.send('More?')
  await rest.reached
  await panel.composer.fill('Typed ahead')
  await panel.tabs.first().click()
  await panel.log.getByText('Ask about this session').waitFor()
  return { ...panel, rest, undo: panel.page.getByRole('button', { name: 'Undo' }) }
}

test("a click on a temporary tab's unread dot shows the answer", async () => {
  const { page, rest, tab, log } = await answeringBehind('dot-secret')
  rest.release()
  const { x, y, width, height } = await boxOf(tab.getByLabel('Unread'))
  await page.mouse.move(x + width / 2, y + height / 2)
  await page.mouse.click(x + width / 2, y + height / 2)
  await log.getByText('Half and whole').waitFor()
  expect(await tab.count()).toBe(1)
})

test.each(['Answering', 'Unread'])(
  'closing a temporary chat marked %s can be taken back, with its draft',
  async (mark) => {
    const panel = await answeringBehind(`secret-${mark}`)
    await panel.page.clock.install()
    if (mark === 'Unread') panel.rest.release()
    await panel.tab.getByLabel(mark).waitFor()
    await panel.closeTab(panel.tab)
    await panel.undo.waitFor()
    expect(await violations(panel.page)).toEqual([])
    await panel.undo.click()
    await panel.page.clock.fastForward(60_000)
    panel.rest.release()
    await panel.log.getByText('Half and whole').waitFor()
    expect([await panel.composer.inputValue(), await hasFocus(panel.composer)]).toEqual(['Typed ahead', true])
    expect([await panel.undo.count(), holding(`secret-${mark}`) > 0]).toEqual([0, true])
  },
)

test('a closing that is not taken back erases the chat, even if the page is reloaded meanwhile', async () => {
  const panel = await answeringBehind('left-secret')
  await panel.closeTab(panel.tab)
  await panel.undo.waitFor()
  await panel.page.reload()
  await expect.poll(() => holding('left-secret')).toBe(0)
  expect(await panel.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Typed ahead|closing/)
})
