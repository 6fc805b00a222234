import { useContext, useEffect, useState } from 'preact/hooks'
import type { Code } from './code.ts'
import { LabelsContext, TypesetContext } from './contexts.ts'
import { copyText } from './copy-text.ts'
import { FormulaView } from './formula-view.tsx'
import { push } from './grouped-list.ts'
import { viewGroupedList } from './grouped-list-view.tsx'
import { highlight } from './highlight.ts'

const COPIED_MS = 1000

export function CodeView(code: Code) {
  return code.language === 'math' ? <MathBlock {...code} /> : <Listing {...code} />
}

/** Until the answer ends, half a formula cannot be told from a whole one. */
function MathBlock(code: Code) {
  if (useContext(TypesetContext).streaming) return <Listing {...code} />
  return <FormulaView source={`$$\n${code.done.flat().join('')}${code.source}\n$$`} />
}

function Listing({ language, done, source }: Code) {
  const labels = useContext(LabelsContext)
  const [copied, setCopied] = useState(false)
  useEffect(() => {
    if (!copied) return
    const timer = setTimeout(() => setCopied(false), COPIED_MS)
    return () => clearTimeout(timer)
  }, [copied])

  const stretches = push(done, source)
  const colour = (stretch: string) => (
    <span class="sa-md-stretch">
      {highlight(stretch, language).map(([text, kind]) => (kind ? <span class={`sa-md-${kind}`}>{text}</span> : text))}
    </span>
  )
  return (
    <div class="sa-md-code">
      <div class="sa-md-banner">
        <span>{language}</span>
        <button type="button" aria-live="polite" onClick={() => copyText(stretches.flat().join('')).then(setCopied)}>
          {copied ? labels.copied : labels.copy}
        </button>
      </div>
      <pre>
        <code>{viewGroupedList(stretches, colour, language)}</code>
      </pre>
    </div>
  )
}
