import { join } from 'node:path'
import { RC8 } from './program.ts'

/** One entry of a `cordis.patch.yml`. */
export type PatchRow = Record<string, unknown>

/** The model that `images: true` adds to the catalogue. */
export const imageModel = { id: 'scripted-vision', name: 'Scripted Vision', inputModalities: ['text', 'image'] }

export interface PatchOptions {
  /** The config of the row `side-assistant`. */
  config?: unknown
  /** Adds `imageModel` to the catalogue. */
  images?: boolean
  /** More config for the row `llm-deepseek`, such as `streamIdleTimeoutMs`. */
  provider?: object
  /** More rows, applied last. */
  patch?: PatchRow[]
}

const quickRetries = { retryPolicy: { mode: 'normal', maxRetries: 2, backoff: { initialDelayMs: 5, maxDelayMs: 20 } } }

/** A configured catalogue replaces the stock one. Only `imageModel` takes images, which the stock default of 0.2 does too. */
const withImages = (release: string) => ({
  models: [
    release === RC8
      ? { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' }
      : { id: 'deepseek-flash', name: 'DeepSeek-V4.1-Flash' },
    { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro' },
    imageModel,
  ],
})

export function patchRows(options: PatchOptions, release: string, scripted: boolean): PatchRow[] {
  const { config, images, provider, patch = [] } = options
  return [
    { id: 'llm-deepseek', config: { ...(scripted && quickRetries), ...(images && withImages(release)), ...provider } },
    ...(config === undefined ? [] : [{ id: 'side-assistant', config }]),
    ...patch,
  ]
}

/** DSH 0.2 makes a new user's first workspace in their Documents folder, which is no place for a test's. */
export const documentsRows = (home: string, release: string): PatchRow[] =>
  release === RC8 ? [] : [{ id: 'workspace-controller', config: { documentsDirectory: join(home, 'documents') } }]
