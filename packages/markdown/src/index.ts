// The view is exported apart, so that it can be loaded on first use.
export type { Around, Decorate, MarkdownLabels } from './contexts.ts'
export { copyText } from './copy-text.ts'
