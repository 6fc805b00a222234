import type { ComponentType } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { viewBlock } from './block-view.tsx'
import {
  type Decorate,
  DecorateContext,
  FileLinkContext,
  type FileLinkProps,
  LabelsContext,
  LinksContext,
  type MarkdownLabels,
  type Typeset,
  TypesetContext,
} from './contexts.ts'
import { viewGroupedList } from './grouped-list-view.tsx'
import { createReader } from './reader.ts'

export interface MarkdownProps {
  text: string
  /** More text is coming: hold back what would only flicker. */
  streaming?: boolean
  labels: MarkdownLabels
  /**
   * Replaces runs of prose, never code, links or formulas. A new function is applied to all the prose again, so keep
   * it the same from chunk to chunk.
   */
  decorate?: Decorate
  /** Goes around whatever may name a file: a path in prose, a code span, or a link that leads to no website. */
  FileLink?: ComponentType<FileLinkProps>
  /** Without it, formulas are shown as written. */
  typeset?: Typeset
  /** Called for each formula that waits for `typeset`. */
  onFormula?(): void
}

/** Shows untrusted Markdown. It runs no HTML, loads nothing, and links only to http, https and mailto. */
export function Markdown(props: MarkdownProps) {
  const { text, streaming = false, decorate, FileLink, typeset, onFormula } = props
  const { copy, copied, image } = props.labels
  const [read] = useState(createReader)
  const { done, links } = useMemo(() => read(text, streaming), [read, text, streaming])
  const labels = useMemo(() => ({ copy, copied, image }), [copy, copied, image])
  const formulas = useMemo(() => ({ typeset, onFormula, streaming }), [typeset, onFormula, streaming])
  return (
    <div class="sa-md">
      <LabelsContext.Provider value={labels}>
        <DecorateContext.Provider value={decorate}>
          <FileLinkContext.Provider value={FileLink}>
            <TypesetContext.Provider value={formulas}>
              <LinksContext.Provider value={links}>{viewGroupedList(done, viewBlock)}</LinksContext.Provider>
            </TypesetContext.Provider>
          </FileLinkContext.Provider>
        </DecorateContext.Provider>
      </LabelsContext.Provider>
    </div>
  )
}
