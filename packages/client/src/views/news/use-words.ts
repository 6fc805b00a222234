import { en, zh } from '../../text/areas/alert-rules.ts'
import { zh as chinese } from '../../text/zh.ts'
import { useApp } from '../root.tsx'

export type Words = typeof en

export const useWords = (): Words => (useApp().text === chinese ? zh : en)
