import { useMemo, useState } from 'preact/hooks'
import { viewBlock } from './block-view.tsx'
import { type Decorate, DecorateContext, LabelsContext, LinksContext, type MarkdownLabels } from './contexts.ts'
import { viewPile } from './pile-view.tsx'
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
}

/** Shows untrusted Markdown. It runs no HTML, loads nothing, and links only to http, https and mailto. */
export function Markdown({ text, streaming = false, labels: { copy, copied, image }, decorate }: MarkdownProps) {
  const [read] = useState(createReader)
  const { done, links } = useMemo(() => read(text, streaming), [read, text, streaming])
  const labels = useMemo(() => ({ copy, copied, image }), [copy, copied, image])
  return (
    <div class="sa-md">
      <LabelsContext.Provider value={labels}>
        <DecorateContext.Provider value={decorate}>
          <LinksContext.Provider value={links}>{viewPile(done, viewBlock)}</LinksContext.Provider>
        </DecorateContext.Provider>
      </LabelsContext.Provider>
    </div>
  )
}
