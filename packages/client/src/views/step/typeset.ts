import { typesetStyles } from '@side-assistant/markdown/typeset'
import { addStyles } from '../styles.ts'

addStyles(typesetStyles)

export { typeset } from '@side-assistant/markdown/typeset'
