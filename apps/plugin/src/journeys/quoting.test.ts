import { imageModel, post } from '@side-assistant/harness'
import type { Locator } from 'playwright-core'
import { expect, test } from 'vitest'
import { finishedSession, openPanel, type Panel, selectWords, violations } from './panel-page.ts'
import { uniquePng } from './png.ts'
import { onRc8, useStage } from './stage.ts'

const stage = useStage({ images: true })

const FORMULAS = 'So $a_1^2$ holds:\n\n$$\n\\frac{x}{y}\n$$'
const UNBREAKABLE = `$\\frac{${'a+'.repeat(80)}b}{2}$`

/** Presses the button beside the selection, and takes what it has put in the draft. */
async function quote({ page, composer }: Panel): Promise<string> {
  await page.getByRole('button', { name: /^Quote/ }).click()
  await expect.poll(() => composer.inputValue()).not.toBe('')
  const draft = await composer.inputValue()
  await composer.fill('')
  return draft.trimEnd()
}

/** From the start of the paragraph to the middle of the second formula. */
const selectFormulas = (within: Locator) =>
  within.evaluate((element) => {
    const [first, second] = element.querySelectorAll('.katex-html')
    const glyph = second?.querySelector('.mathnormal')?.firstChild as Node
    getSelection()?.setBaseAndExtent(first?.closest('p') as Node, 0, glyph, 1)
  })

test('an answer typesets, opens files and marks a wide table, and both chats and a question can be quoted', async () => {
  const main = await stage.dsh.createSession({ files: { 'my file.txt': 'the first line\nthe second line' } })
  stage.model.script(main.id, FORMULAS)
  await main.run('Derive it')
  const panel = await openPanel(stage, main)
  const { page, log } = panel
  const wide = `${'| a heading '.repeat(12)}|\n${'|-'.repeat(12)}|`
  stage.model.script(
    'side',
    `${FORMULAS}\n\nAnd ${UNBREAKABLE} too.\n\nAs is\n\n$$z$$\n\nSee \`my file.txt:2\`, not gone.txt.\n\n${wide}`,
  )
  await panel.ask('Again?')
  await log.locator('[data-inline][data-more-right] .katex').waitFor()
  await log.locator('[data-more-right]:not([data-more-left]) > table').waitFor()
  expect(
    await log
      .locator('.katex .mathnormal')
      .first()
      .evaluate((it) => getComputedStyle(it).fontFamily),
  ).toBe('KaTeX_Math')
  expect(await page.evaluate(async () => (await document.fonts.load('italic 1em KaTeX_Math')).length)).toBe(1)
  expect(await violations(page)).toEqual([])

  const quoted = FORMULAS.replace(/^/gm, '> ')
  await selectFormulas(page.locator('[data-conversation-scroll]'))
  expect(await quote(panel)).toBe(quoted)

  await log.getByText('As is').click({ clickCount: 3, position: { x: 5, y: 10 } })
  expect(await quote(panel)).toBe('> As is')
  await log.locator('p:has([data-inline])').selectText()
  expect(await quote(panel)).toBe(`> And ${UNBREAKABLE} too.`)

  const questions = [{ id: 'colour', question: 'Which colour is best?' }]
  stage.model.script(main.id, { tools: [{ name: 'ask_user_question', args: { questions } }] })
  await main.prompt('Ask me')
  await selectWords(page.locator('[data-composer-seat]').getByText('Which colour is best?'), 'colour is best')
  expect(await quote(panel)).toBe('> colour is best')

  // The panel now covers the page.
  await page.setViewportSize({ width: 390, height: 800 })
  await selectFormulas(log)
  expect(await quote(panel)).toBe(quoted)

  expect(await log.getByRole('link').allTextContents()).toEqual(onRc8 ? [] : ['my file.txt:2'])
  if (onRc8) return
  await log.getByRole('link').click()
  await panel.sidebar.getByText('the second line').waitFor()
})

test('a plan that waits can be quoted', async () => {
  const panel = await openPanel(stage)
  const { main, page } = panel
  await main.command('/plan')
  stage.model.script(main.id, { tools: [{ name: 'exit_plan_mode', args: { plan: '# Plan\n\nMeasure twice.' } }] })
  await main.prompt('Plan it')
  const plan = page.locator(onRc8 ? '[data-plan-review-key]' : '[data-plan-preview]')
  await selectWords(plan.getByText('Measure twice.'), 'twice')
  expect(await quote(panel)).toBe('> twice')
})

test('/side takes an image, a text file and the path of an @ file along, and leaves all if the model is text-only', async () => {
  const main = await finishedSession(stage, { 'src/deep/parser.ts': '' })
  const { page, mainComposer, mainDraft, composer, log } = await openPanel(stage, main)
  await composer.fill('Kept')
  await mainComposer.click()
  await mainComposer.evaluate(
    (element, { bytes, takesFiles }) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'shot.png', { type: 'image/png' }))
      if (takesFiles) clipboardData.items.add(new File(['Words of a log'], 'run.log', { type: 'text/plain' }))
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    },
    { bytes: [...uniquePng()], takesFiles: !onRc8 },
  )
  const thumbnail = page.locator('[data-composer-seat] img')
  await thumbnail.waitFor()
  await page.keyboard.type('/side Is @pars')
  await page.getByRole('option', { name: /parser\.ts/ }).click()
  await page.keyboard.type('like this?')
  const typed = await mainDraft()
  await page.keyboard.press('Enter')
  await page.getByText('does not take images').waitFor()
  expect([await mainDraft(), await thumbnail.count()]).toEqual([typed, 1])

  const { defaultModel } = await post(stage.dsh, 'catalog', { session: main.id })
  await stage.dsh.rpc('session.selectModel', {
    sessionId: main.id,
    provider: defaultModel.provider,
    model: imageModel.id,
  })
  await mainComposer.press('Enter')
  await log.getByText('Side answer.').waitFor()
  const [asked] = stage.model.requests('side')
  expect(asked?.text).toContain('Is @src/deep/parser.ts like this?')
  expect(asked?.images).toHaveLength(1)
  expect(asked?.text.includes('Words of a log')).toBe(!onRc8)
  expect([await mainDraft(), await thumbnail.count(), await composer.inputValue()]).toEqual(['', 0, 'Kept'])
})
