export { findSecrets, maskSecrets } from './mask.ts'
export { maskInSlices } from './mask-in-slices.ts'
export type { Finder, Span } from './span.ts'
