export { createRecall, type Hit, type Page, type Recall } from './recall.ts'
