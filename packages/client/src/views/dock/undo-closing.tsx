import { useStore } from '@nanostores/preact'
import { keepFocus } from '../parts/icon.tsx'
import { raise } from '../parts/raise.ts'
import { useApp } from '../root.tsx'

/** Offers back each temporary chat that is about to be erased, whichever session is on screen. */
export function UndoClosing() {
  const { app, text } = useApp()
  const closings = Object.entries(useStore(app.closings.$all))
  if (closings.length === 0) return null
  return (
    <div ref={raise} popover="manual" class="sa-toasts" role="alert">
      {closings.map(([assistant, { session }]) => (
        <p key={assistant} class="sa-line sa-toast">
          {text.aboutToErase}
          <button
            type="button"
            class="sa-pill"
            onMouseDown={keepFocus}
            onClick={() => app.session(session).open(assistant)}
          >
            {text.undo}
          </button>
        </p>
      ))}
    </div>
  )
}
