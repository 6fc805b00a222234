export { findSecrets, maskSecrets } from './mask.ts'
export type { Finder, Span } from './span.ts'
