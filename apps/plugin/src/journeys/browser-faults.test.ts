import { gate } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { finishedSession, openPanel, type Panel, secondTab } from './panel-page.ts'
import { useStage } from './stage.ts'

const stage = useStage()

const questionsIn = ({ log }: Panel) => log.locator('.sa-question').allTextContents()
const timesAsked = (question: string) =>
  stage.model
    .requests('side')
    .at(-1)
    ?.messages.filter(({ text }) => text === question).length

/** Leaves an answer half streamed and on screen. */
async function midAnswer() {
  const panel = await openPanel(stage)
  const rest = gate()
  stage.model.script('side', { text: ['First half', rest, ', second half.'] })
  await panel.send('Why?')
  await panel.log.getByText('First half').waitFor()
  return { ...panel, rest, whole: panel.log.getByText('First half, second half.') }
}

test('offline and back: the answer completes, and a question typed meanwhile is asked once', async () => {
  const panel = await midAnswer()
  await panel.page.context().setOffline(true)
  panel.rest.release()
  await panel.send('And offline?')
  await panel.log.getByText('Not sent').waitFor()
  await panel.page.context().setOffline(false)
  await panel.whole.waitFor()
  await panel.log.getByText('Side answer.').waitFor()
  expect([await questionsIn(panel), timesAsked('And offline?')]).toEqual([['Why?', 'And offline?'], 1])
})

test('a reload in the middle of an answer picks it up where it is', async () => {
  const panel = await midAnswer()
  await panel.page.reload()
  await panel.log.getByText('First half').waitFor()
  panel.rest.release()
  await panel.whole.waitFor()
  expect(stage.model.requests('side')).toHaveLength(1)
})

test('a host killed under an open page shows Retry when it is back, with no reload', async () => {
  const panel = await midAnswer()
  await stage.dsh.kill()
  await stage.dsh.restart()
  await panel.button('Retry').click()
  await panel.log.getByText('Side answer.').waitFor()
  expect([await questionsIn(panel), timesAsked('Why?')]).toEqual([['Why?'], 1])
})

test('a question whose acceptance is lost on the way back is not asked twice', async () => {
  const panel = await openPanel(stage)
  await panel.page.route('**/side-assistant/ask', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await panel.ask('Once?')
  await panel.page.reload()
  await panel.log.getByText('Side answer.').waitFor()
  await panel.ask('Next?')
  expect([await questionsIn(panel), timesAsked('Once?')]).toEqual([['Once?', 'Next?'], 1])
})

test('a double Enter asks once', async () => {
  const panel = await openPanel(stage)
  await panel.composer.fill('Twice?')
  await panel.composer.evaluate((composer) => {
    for (const _ of [1, 2]) composer.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }))
  })
  await panel.log.getByText('Side answer.').waitFor()
  await panel.ask('Next?')
  expect(await questionsIn(panel)).toEqual(['Twice?', 'Next?'])
})

test('two tabs that ask a new assistant at once both get their answer', async () => {
  const first = await openPanel(stage)
  const second = await secondTab(first.page)
  await second.composer.waitFor()
  await Promise.all([
    first.button('What is this project about?').click(),
    second.button('What is the agent working on?').click(),
  ])
  for (const tab of [first, second]) {
    await expect.poll(() => tab.log.getByText('Side answer.').count()).toBe(2)
    expect((await questionsIn(tab)).sort()).toEqual(['What is the agent working on?', 'What is this project about?'])
  }
  expect(stage.model.requests('side')).toHaveLength(2)
})

test('four visible tabs leave DSH working, and an answer streams on as each in turn is closed', async () => {
  const first = await openPanel(stage)
  const tabs: Panel[] = [first]
  while (tabs.length < 4) tabs.push(await secondTab(first.page))
  const holds = tabs.map(() => gate())
  stage.model.script('side', { text: holds.flatMap((hold, index) => [`Part ${index}. `, hold]) })
  await first.send('Go on?')
  for (const { page, mainComposer } of tabs) {
    const prompt = `Prompt ${crypto.randomUUID()}`
    await mainComposer.fill(prompt)
    await mainComposer.press('Enter')
    await page.locator('[data-chat-flow-kind=user]').getByText(prompt).waitFor()
  }
  for (const [index, hold] of holds.entries()) {
    for (const { log } of tabs.slice(index)) await log.getByText(`Part ${index}.`).waitFor()
    if (index < 3) await tabs[index]?.page.close()
    hold.release()
  }
  await tabs[3]?.button('Copy to main session').waitFor()
})

test('a 5 MB line and deep nesting, in the main session and in an answer, leave the page working', async () => {
  const main = await finishedSession(stage)
  const panel = await openPanel(stage, main)
  stage.model.script('side', { text: `${'> '.repeat(5000)}deep\n\n${'x'.repeat(5_000_000)}`, chunkSize: 500_000 })
  await panel.ask('Big?')
  stage.model.script(main.id, { reasoning: '['.repeat(5_000_000), text: 'Done.', chunkSize: 500_000 })
  await main.run('Think big.')
  await panel.strip.click()
  await panel.region.getByRole('button', { name: 'New assistant' }).click()
  await panel.ask('Still there?')
  expect(JSON.stringify(stage.model.requests('side').at(-1)?.body).length).toBeLessThan(35_000)
})
