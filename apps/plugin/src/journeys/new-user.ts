import { mkdtempDisposable } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { askAsNewUser, startDsh, startModel } from '@side-assistant/harness'
import { expect, onTestFinished } from 'vitest'

/** A DSH with no plugin and no settings, in a home outside the checkout. It ends with the test. */
export async function pristineDsh() {
  const model = await startModel()
  onTestFinished(() => model.stop())
  const dsh = await startDsh({ model, pristine: true })
  onTestFinished(() => dsh.close())
  return {
    dsh,
    /** Restarts DSH, and expects an answer in the browser from a model that was told of the main session. */
    async expectAnswer() {
      await dsh.restart()
      expect((await askAsNewUser(dsh, model, 'Count the puffins.'))?.text).toContain('Count the puffins.')
    },
  }
}

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtempDisposable(join(tmpdir(), 'side-assistant-install-'))
  onTestFinished(() => folder.remove())
  return folder.path
}
