export { default } from '@side-assistant/tsup'
