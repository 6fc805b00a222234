export type { MarkdownLabels } from './contexts.ts'
export { copyText } from './copy-text.ts'
export { Markdown, type MarkdownProps } from './markdown.tsx'
