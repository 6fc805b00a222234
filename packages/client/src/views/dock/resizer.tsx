import type { TargetedPointerEvent } from 'preact'
import { useApp } from '../root.tsx'

const MIN_WIDTH = 320
/** What the main conversation keeps at least. */
const MAIN_WIDTH = 448
const KEY_MOVES: Record<string, number> = { ArrowLeft: 24, ArrowRight: -24, Home: -Infinity, End: Infinity }

export const clampWidth = (width: number, pageWidth: number): number =>
  Math.round(Math.max(Math.min(width, pageWidth - MAIN_WIDTH), MIN_WIDTH))

interface ResizerProps {
  width: number
  pageWidth: number
  onResize(width: number): void
}

export function Resizer({ width, pageWidth, onResize }: ResizerProps) {
  const { text } = useApp()
  const resize = (wanted: number) => onResize(clampWidth(wanted, pageWidth))

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>) {
    event.preventDefault()
    event.currentTarget.setPointerCapture(event.pointerId)
  }
  function onPointerMove({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>) {
    if (currentTarget.hasPointerCapture(pointerId)) resize(pageWidth - clientX)
  }
  function onKeyDown(event: KeyboardEvent) {
    const move = KEY_MOVES[event.key]
    if (!move) return
    event.preventDefault()
    resize(width + move)
  }

  return (
    <hr
      class="sa-resizer"
      tabIndex={0}
      aria-label={text.resize}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={MIN_WIDTH}
      aria-valuemax={clampWidth(Infinity, pageWidth)}
      {...{ onPointerDown, onPointerMove, onKeyDown }}
    />
  )
}
