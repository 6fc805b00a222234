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

// A configured catalogue replaces the stock one.
const withImages = {
  models: [
    { id: 'deepseek-v4-flash', name: 'DeepSeek-V4-Flash' },
    { id: 'deepseek-v4-pro', name: 'DeepSeek-V4-Pro' },
    imageModel,
  ],
}

export function patchRows({ config, images, provider, patch = [] }: PatchOptions, scripted: boolean): PatchRow[] {
  return [
    { id: 'llm-deepseek', config: { ...(scripted && quickRetries), ...(images && withImages), ...provider } },
    ...(config === undefined ? [] : [{ id: 'side-assistant', config }]),
    ...patch,
  ]
}
