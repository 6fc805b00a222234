export { apply, inject } from '@side-assistant/client'
