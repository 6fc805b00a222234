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
