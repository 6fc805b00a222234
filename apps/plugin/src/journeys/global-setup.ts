import { ensureChromium, packPlugin } from '@side-assistant/harness'
import type { TestProject } from 'vitest/node'

declare module 'vitest' {
  export interface ProvidedContext {
    /** The path of the packed plugin. */
    plugin: string
  }
}

export default async function setup(project: TestProject): Promise<void> {
  await ensureChromium()
  project.provide('plugin', await packPlugin())
}
