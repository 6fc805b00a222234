import { type ComponentChildren, createContext } from 'preact'
import type { Links } from './lex.ts'

export interface MarkdownLabels {
  copy: string
  copied: string
  /** Names an image that has no alt text. */
  image: string
}

/** Up to 80 characters of plain text on either side, within the same paragraph, heading or cell. */
export interface Around {
  before: string
  after: string
}

export type Decorate = (text: string, around: Around) => ComponentChildren

// Kept apart so that a change reaches only the leaves that use it.
export const LabelsContext = createContext<MarkdownLabels>({ copy: '', copied: '', image: '' })
export const DecorateContext = createContext<Decorate | undefined>(undefined)
export const LinksContext = createContext<Links>({})
