import { useContext, useLayoutEffect, useRef } from 'preact/hooks'
import { TypesetContext } from './contexts.ts'
import { inTurn } from './in-turn.ts'
import { MAX_FORMULA } from './limits.ts'
import { Scroller } from './scroller.tsx'

const CLOSED = /^(?:\$\$.+\$\$|\\\[.+\\\]|\\\(.+\\\)|\$[^$].*\$)$/s
/** Characters that fit the narrowest panel. A longer formula may have no place at which to break, and must scroll. */
const NARROW_FORMULA = 24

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
  if (!isDisplay && source.length <= NARROW_FORMULA) return formula
  return (
    <Scroller as="span" inline={!isDisplay}>
      {formula}
    </Scroller>
  )
}
