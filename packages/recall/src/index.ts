export { createRecall, type Page, type Recall } from './recall.ts'
export type { Hit } from './search.ts'
