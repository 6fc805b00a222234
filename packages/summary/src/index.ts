export { digest } from './digest.ts'
export type { Options } from './options.ts'
export { type SummariseOptions, summarise } from './summarise.ts'
export { transcript, transcriptInSlices } from './transcript.ts'
