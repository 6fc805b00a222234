import styles from '@side-assistant/markdown/markdown.css'
import { Markdown, type MarkdownProps } from '@side-assistant/markdown/view'
import { useApp } from '../root.tsx'
import { addStyles } from '../styles.ts'

addStyles(styles)

export function Answer(props: Omit<MarkdownProps, 'labels'>) {
  return <Markdown {...props} labels={useApp().text} />
}
