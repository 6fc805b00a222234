import { useContext, useLayoutEffect, useRef } from 'preact/hooks'
import { TypesetContext } from './contexts.ts'
import { inTurn } from './in-turn.ts'
import { MAX_FORMULA } from './limits.ts'
import { Scroller } from './scroller.tsx'

const CLOSED = /^(?:\$\$.+\$\$|\\\[.+\\\]|\\\(.+\\\)|\$[^$].*\$)$/s

/** Shows its source while it is still open, until there is a typesetter, and if that cannot read it. */
export function FormulaView({ source }: { source: string }) {
  const { typeset, onFormula } = useContext(TypesetContext)
  const ref = useRef<HTMLSpanElement>(null)
  const isClosed = source.length <= MAX_FORMULA && CLOSED.test(source)
  const isDisplay = /^(?:\$\$|\\\[)/.test(source)

  useLayoutEffect(() => {
    const element = ref.current
    if (!element) return
    element.textContent = source
    if (!isClosed) return
    if (!typeset) return onFormula?.()
    const fence = isDisplay || source.startsWith('\\') ? 2 : 1
    return inTurn(() => {
      try {
        typeset(source.slice(fence, -fence).trim(), element, isDisplay)
      } catch {
        element.textContent = source
      }
    })
  }, [source, typeset])

  const formula = <span class="sa-md-formula" ref={ref} />
  return isDisplay ? <Scroller as="span">{formula}</Scroller> : formula
}
