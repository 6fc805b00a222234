import { gate, post, type Session } from '@side-assistant/harness'
import { describe, expect, test } from 'vitest'
import {
  cardIn,
  finishedSession,
  hasFocus,
  openPanel,
  type Panel,
  panelOn,
  selectWords,
  simulateIn,
  violations,
} from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage({}, {})

const fileIn = ({ id }: Session) => `dsh-resource://file/session/${id}/a.txt`
const holds = (secret: string) => Object.values(stage.dsh.storedFiles()).some((text) => text.includes(secret))
const activeTab = ({ page }: Panel) => page.evaluate(() => simulation.sidebar.active() ?? { id: '', contentId: '' })

async function openTemporary(secret: string, main?: Session) {
  const panel = await openPanel(stage, main)
  await panel.opener.click()
  await panel.item('New temporary chat').click()
  await panel.ask(secret)
  await expect.poll(() => holds(secret)).toBe(true)
  return { ...panel, tab: await activeTab(panel) }
}

/** The menu lists it at once only if no erasure has begun. */
async function expectKept(panel: Panel, secret: string) {
  await panel.opener.click()
  await panel.item(new RegExp(secret)).click()
  await panel.log.getByText(secret).waitFor()
  expect(holds(secret)).toBe(true)
}

describe("in DSH's right sidebar", () => {
  test('an assistant is a tab at its address, with no tab bar inside and no question in the saved layout', async () => {
    const panel = await openPanel(stage)
    await panel.ask('Apples?')
    await panel.collapse()
    await panel.page.keyboard.press('Control+Alt+S')
    await expect.poll(() => panel.tabs.allTextContents()).toEqual(['Apples?'])
    const child = stage.model.requests('side')[0]?.sessionId
    const tab = await activeTab(panel)
    expect(tab.contentId).toBe(`dsh-resource://sideassistant/chat/${child}?parent=${panel.main.id}`)
    expect(JSON.stringify(tab)).not.toContain('Apples')
    expect(await panel.region.getByRole('tablist').count()).toBe(0)
    expect(await violations(panel.page)).toEqual([])
  })

  test('the start card creates nothing, even with an opening question, and leads to an old chat, a new one or a temporary one', async () => {
    const panel = await openPanel(stage)
    const { ask, tabs, button, log } = panel
    await ask('Apples?')
    await post(stage.dsh, 'saveSettings', { overrides: { opener: 'Hello?' } })
    async function showStartPage() {
      await panel.closeTab(tabs)
      await panel.page.getByRole('button', { name: 'Open right sidebar' }).click()
      await cardIn(panel).click()
    }
    await showStartPage()
    await button('Apples?').click()
    await log.getByText('Apples?').waitFor()
    expect([await tabs.allTextContents(), stage.model.requests('side').length]).toEqual([['Apples?'], 1])
    await showStartPage()
    await button('New assistant').click()
    await expect.poll(() => tabs.allTextContents()).toEqual(['Hello?'])
    await post(stage.dsh, 'saveSettings', { overrides: {} })
    await showStartPage()
    await button('New temporary chat').click()
    await tabs.getByRole('img', { name: 'Temporary' }).waitFor()
    expect([await tabs.count(), await hasFocus(panel.composer)]).toEqual([1, true])
  })

  test.each(['chat/%zz?parent=x', 'chat/side-1?parent=another', 'chat/constructor?parent=MAIN'])(
    'the address %s offers a new chat in its place',
    async (rest) => {
      const main = await finishedSession(stage)
      const { page, opener, region, button, tabs } = panelOn(await stage.open(main), true)
      await opener.waitFor()
      const address = `dsh-resource://sideassistant/${rest.replace('MAIN', main.id)}`
      await page.evaluate((it) => simulation.sidebar.openResource(it), address)
      await region.getByText('This chat is not known here').waitFor()
      await button('Start a new chat').click()
      await expect.poll(() => tabs.allTextContents()).toEqual(['Assistant 1'])
    },
  )

  test('two chats show at once, each with its own draft and answer, and the shortcut goes to the one used last', async () => {
    const panel = await openPanel(stage, undefined, { viewport: { width: 1900, height: 900 } })
    const { page, composer, log } = panel
    await panel.button('New assistant').click()
    await page.evaluate(
      ({ id, contentId }) => {
        simulation.sidebar.close(id)
        simulation.sidebar.openResource(contentId, { preferNewPane: true })
      },
      await activeTab(panel),
    )
    await composer.last().fill('Pears')
    await composer.first().fill('Apples?')
    await composer.first().press('Enter')
    await log.first().getByText('Side answer.').waitFor()
    expect(await composer.last().inputValue()).toBe('Pears')
    expect(await log.last().textContent()).not.toContain('Apples')
    await panel.mainComposer.press('Control+Alt+S')
    await expect.poll(() => hasFocus(composer.first())).toBe(true)
  })

  test('an answer that ends behind a collapsed sidebar stays unread', async () => {
    const { send, collapse, opener, log } = await openPanel(stage)
    const hold = gate()
    stage.model.script('side', { text: ['Half', hold] })
    await send('Slow one')
    await log.getByText('Half').waitFor()
    await collapse()
    hold.release()
    await opener.locator('[data-state=unread]').waitFor()
    expect(await opener.getAttribute('aria-description')).toContain('Unread')
    expect(await opener.getAttribute('title')).toContain('Unread')
  })

  test('a sidebar that arrives late takes over from the dock', async () => {
    const { page, opener, composer, tabs, item, region } = panelOn(await stage.open(await finishedSession(stage)), true)
    await simulateIn(page, { late: ['sidebarRight'] })
    await opener.click()
    await composer.fill('Kept')
    expect(await region.getByRole('tab').count()).toBe(1)
    await page.evaluate(() => simulation.arrive())
    await region.waitFor({ state: 'hidden' })
    await opener.click()
    await item('Assistant 1').click()
    expect([await composer.inputValue(), await tabs.count()]).toEqual(['Kept', 1])
  })

  test("text selected in another session's conversation is not offered for quoting", async () => {
    const { page, main } = await openPanel(stage)
    const conversation = page.locator('[data-conversation-scroll]')
    const quote = page.getByRole('button', { name: 'Quote in side chat' })
    for (const [session, words, count] of [
      [main.id, 'Tidy', 1],
      ['another', 'project', 0],
    ] as const) {
      await conversation.evaluate((element, id) => element.setAttribute('data-conversation-session', id), session)
      await selectWords(conversation.getByText('Tidy the project'), words)
      await expect.poll(() => quote.count()).toBe(count)
    }
  })
})

describe('a temporary chat in the sidebar', () => {
  test('outlasts being replaced by a new tab or an open one, losing one of two tabs, and the plugin being unloaded', async () => {
    const panel = await openTemporary('kept-secret', await finishedSession(stage, { 'a.txt': 'hello' }))
    const { page, tab, main } = panel
    for (const _ of ['new', 'open']) {
      const { id } = await activeTab(panel)
      await page.evaluate(([file, replaceTab]) => simulation.sidebar.openResource(file, { replaceTab }), [
        fileIn(main),
        id,
      ] as const)
      await expect.poll(() => panel.tabs.allTextContents()).toEqual(['Assistant 1', 'a.txt'])
      await expectKept(panel, 'kept-secret')
    }
    await page.evaluate((address) => simulation.sidebar.openResource(address, { revealIfOpened: false }), tab.contentId)
    await panel.closeTab(panel.tabs.last())
    await expectKept(panel, 'kept-secret')
    await page.evaluate(() => simulation.unload())
    await page.reload()
    await expectKept(panel, 'kept-secret')
  })

  test('is erased when its tab closes before the host has named it', async () => {
    const { page, tabs, closeTab } = await openTemporary('early-secret')
    const { promise: closed, resolve } = Promise.withResolvers<void>()
    await page.route('**/side-assistant/watch', (route) => closed.then(() => route.continue()))
    await page.reload()
    await expect.poll(() => tabs.allTextContents()).toEqual(['Assistant 1', 'Side assistant'])
    await closeTab(tabs.last())
    resolve()
    await expect.poll(() => holds('early-secret')).toBe(false)
  })

  test('is erased, and no other, when its tab closes while another session is on screen', async () => {
    const [a, b] = [await finishedSession(stage), await finishedSession(stage)]
    await stage.dsh.rpc('session.rename', { sessionId: b.id, title: 'Session B' })
    const panel = await openTemporary('secret-of-a', a)
    const { page, opener, item, ask, tabs, region } = panel
    await page
      .getByRole('treeitem', { name: /^project/ })
      .first()
      .click()
    await page.getByRole('treeitem', { name: /Session B/ }).click()
    await region.waitFor({ state: 'hidden' })
    await opener.click()
    await opener.click()
    await item('New temporary chat').click()
    await ask('secret-of-b')
    await page.evaluate(([session, tab]) => simulation.sidebar.closeIn(session, tab), [a.id, panel.tab.id] as const)
    await expect.poll(() => [holds('secret-of-a'), holds('secret-of-b')]).toEqual([false, true])
    expect(await tabs.allTextContents()).toEqual(['Assistant 1', 'secret-of-b'])
  })

  test('loses its tab when it is erased from the menu', async () => {
    const { opener, item, tabs } = await openTemporary('menu-secret')
    await opener.click()
    for (const name of ['Erase', 'Confirm']) await item(name).click()
    await expect.poll(() => holds('menu-secret')).toBe(false)
    expect(await tabs.allTextContents()).toEqual(['Assistant 1'])
  })
})
