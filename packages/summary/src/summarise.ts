import type { Timeline } from '@side-assistant/progress'
import { digest } from './digest.ts'
import type { Options } from './options.ts'
import { transcript } from './transcript.ts'

export interface SummariseOptions extends Options {
  /** Defaults to `digest`. */
  form?: 'digest' | 'transcript'
}

export function summarise(timeline: Timeline, options: SummariseOptions): string {
  const form = options?.form ?? 'digest'
  if (form === 'digest') return digest(timeline, options)
  if (form === 'transcript') return transcript(timeline, options)
  throw new RangeError(`form must be "digest" or "transcript", but is ${JSON.stringify(form)}`)
}
