/** What the host accepts at most. The browser checks the same numbers first, so that a draft is never lost to them. */
export const LIMITS = {
  questionChars: 200_000,
  /** Files and images together. */
  attachments: 10,
  textFileBytes: 256 * 1024,
  /** All images of one question together. The host's own image limits apply as well. */
  imageBytes: 20 * 1024 * 1024,
  requestBytes: 40 * 1024 * 1024,
  queuedQuestions: 50,
  assistantsPerSession: 500,
  pathsAtOnce: 200,
  titleChars: 120,
  searchChars: 100,
  streams: 64,
  tabsPerStream: 200,
  topicsPerTab: 100,
} as const

/** How much of the main session the progress strip shows. */
export const STRIP = { thoughts: 6, thoughtChars: 4000, calls: 30 } as const

/** Three bytes are about a token, of code and of Chinese alike. */
export const BYTES_PER_TOKEN = 3

export const tokensIn = (text: string): number => new TextEncoder().encode(text).length / BYTES_PER_TOKEN

/** Whether a question and its files leave half of a model's context for the rest. */
export const leavesRoom = (text: string, contextTokens = Number.POSITIVE_INFINITY): boolean =>
  text.length < FITS_ANY_MODEL_CHARS || tokensIn(text) <= contextTokens / 2

export const FITS_ANY_MODEL_CHARS = 4000
