import type { Text } from './en.ts'

/** For words that load with their view: gives those in the language of `text`. */
export const byLanguage =
  <Words>(en: Words, zh: Words) =>
  ({ locale }: Text): Words =>
    locale.startsWith('zh') ? zh : en
