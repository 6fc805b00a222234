import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import type { Dsh } from '../dsh/dsh.ts'
import type { Model } from '../model/model.ts'
import type { ModelRequest } from '../model/request.ts'
import { launchBrowser } from './launch.ts'

const QUESTION = 'What was it asked to do?'

/**
 * Opens the printed URL of a DSH that has no workspace yet, gives the main agent `task`, asks the side assistant about
 * it and waits for the answer to show. It uses nothing but what a user sees. Gives the request that the model got.
 */
export async function askAsNewUser(
  dsh: Pick<Dsh, 'printedUrl'>,
  model: Model,
  task: string,
): Promise<ModelRequest | undefined> {
  await using project = await mkdtempDisposable(join(tmpdir(), 'side-assistant-project-'))
  await using browser = await launchBrowser()
  const page = await browser.newPage({ locale: 'en-US', viewport: { width: 1440, height: 900 } })
  const button = (name: string) => page.getByRole('button', { name, exact: true }).first()
  await page.addLocatorHandler(button('Continue'), (notice) => notice.click())
  try {
    await page.goto(dsh.printedUrl())
    await button('Add workspace').click()
    await button('Edit path').click()
    const path = page.getByRole('dialog').getByRole('textbox')
    await path.fill(project.path)
    await path.press('Enter')
    await button('Open').click()
    // Until then DSH 0.2 shows the composer of its default workspace.
    await button('Choose workspace')
      .filter({ hasText: basename(project.path) })
      .waitFor()

    await page.getByRole('textbox', { name: /Describe what you want/ }).fill(task)
    await button('Send message').click()
    await page.getByText('Done.', { exact: true }).first().waitFor()

    await button('Side assistant').click()
    // By its text, which every release sends.
    const isAsked = ({ text }: ModelRequest) => text.includes(QUESTION)
    model.script(isAsked, 'Side answer.')
    await page.getByRole('textbox', { name: 'Ask the side assistant' }).fill(QUESTION)
    await button('Send').click()
    await page.getByText('Side answer.').first().waitFor()
    return model.requests(isAsked).at(-1)
  } catch (cause) {
    throw new Error(`A new user got stuck on this page:\n${await page.locator('body').ariaSnapshot()}`, { cause })
  }
}
