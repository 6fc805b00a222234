import { useStore } from '@nanostores/preact'
import type { Session } from '../../state/session.ts'
import { keepFocus } from '../parts/icon.tsx'
import { useApp } from '../root.tsx'
import { Dock } from './dock.tsx'
import { UndoClosing } from './undo-closing.tsx'

/** What floats over the page. */
export function Overlay() {
  const { app } = useApp()
  const id = useStore(app.shell.$session)
  return (
    <>
      {id && <SessionOverlay key={id} session={app.session(id)} />}
      <UndoClosing />
    </>
  )
}

function SessionOverlay({ session }: { session: Session }) {
  const sidebar = useStore(useApp().app.shell.$sidebar)
  const { shown } = useStore(session.dock.$layout)
  const active = useStore(session.dock.$active)
  return (
    <>
      <QuoteButton session={session} />
      {!sidebar && shown && active && <Dock session={session} active={active.id} />}
    </>
  )
}

function QuoteButton({ session }: { session: Session }) {
  const { app, text } = useApp()
  const selection = useStore(app.shell.$selection)
  if (!selection || (selection.session ?? session.id) !== session.id) return null
  const quoted = `${selection.text.replace(/^/gm, '> ')}\n\n`
  function quote() {
    getSelection()?.removeAllRanges()
    session.openLatest((assistant) => session.addToDraft(assistant, quoted))
  }
  const style = `left:clamp(80px,${selection.x}px,100vw - 80px);top:clamp(8px,${selection.y + 8}px,100vh - 40px)`
  return (
    <button type="button" class="sa-pill sa-quote" style={style} onMouseDown={keepFocus} onClick={quote}>
      {text.quote}
    </button>
  )
}
