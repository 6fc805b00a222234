import { addStyles } from '../styles.ts'
import styles from './views.css'

addStyles(styles)

export { NewsList } from './news-list.tsx'
export { RulesDialog } from './rules-dialog.tsx'
