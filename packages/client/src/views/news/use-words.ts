import { en, zh } from '../../text/areas/alert-rules.ts'
import { byLanguage } from '../../text/by-language.ts'
import { useApp } from '../root.tsx'

export type Words = typeof en

const wordsFor = byLanguage(en, zh)

export const useWords = (): Words => wordsFor(useApp().text)
