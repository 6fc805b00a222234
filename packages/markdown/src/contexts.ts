import { type ComponentChildren, type ComponentType, createContext } from 'preact'
import type { FileMention } from './file-mentions.ts'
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

export interface FileLinkProps extends FileMention {
  children?: ComponentChildren
}

/** Fills `element`, or throws. */
export type Typeset = (tex: string, element: HTMLElement, isDisplay: boolean) => void

// Kept apart so that a change reaches only the leaves that use it.
export const LabelsContext = createContext<MarkdownLabels>({ copy: '', copied: '', image: '' })
export const DecorateContext = createContext<Decorate | undefined>(undefined)
export const LinksContext = createContext<Links>({})
export const FileLinkContext = createContext<ComponentType<FileLinkProps> | undefined>(undefined)
export const TypesetContext = createContext<{ typeset?: Typeset; onFormula?(): void; streaming?: boolean }>({})
