// The view and the typesetter are exported apart, so that they can be loaded on first use.
export type { Around, Decorate, FileLinkProps, MarkdownLabels } from './contexts.ts'
export { copyText } from './copy-text.ts'
export type { FileMention } from './file-mentions.ts'
