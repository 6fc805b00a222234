export type { SearchOptions } from './options.ts'
export { HIT_KINDS, type HitKind, withoutLabel } from './parts.ts'
export { createRecall, type Page, type Recall } from './recall.ts'
export type { Hit } from './search.ts'
