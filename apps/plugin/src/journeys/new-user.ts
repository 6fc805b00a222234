import { existsSync } from 'node:fs'
import { mkdtempDisposable } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { askAsNewUser, startDsh, startModel } from '@side-assistant/harness'
import { expect, onTestFinished } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }

/** A DSH with no plugin and no settings, in a home outside the checkout. It ends with the test. */
export async function pristineDsh() {
  const model = await startModel()
  onTestFinished(() => model.stop())
  const dsh = await startDsh({ model, pristine: true })
  onTestFinished(() => dsh.close())
  return {
    dsh,
    /** Expects the files that DSH's Plugins page reads, found as DSH finds them. */
    expectListingFiles() {
      const { resolve } = createRequire(join(dsh.home, 'profiles/web/package.json'))
      for (const language of ['en', 'zh'])
        expect(() => resolve(`${manifest.name}/locale/${language}.json`)).not.toThrow()
      expect(existsSync(join(dirname(resolve(`${manifest.name}/package.json`)), manifest.icon))).toBe(true)
    },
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
