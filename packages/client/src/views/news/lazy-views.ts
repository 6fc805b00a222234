import { lazyDialog, lazyView } from '../parts/lazy.tsx'

export const NewsList = lazyView(async () => (await import('./views.ts')).NewsList)
export const RulesDialog = lazyDialog(async () => (await import('./views.ts')).RulesDialog)
