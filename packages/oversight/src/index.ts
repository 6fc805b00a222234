export { alertOf } from './alert.ts'
export { catchUpOn } from './catch-up.ts'
export { evidenceOf } from './evidence.ts'
