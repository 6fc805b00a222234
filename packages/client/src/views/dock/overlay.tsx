import { useStore } from '@nanostores/preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { RulesDialog } from '../news/lazy-views.ts'
import { keepFocus } from '../parts/icon.tsx'
import { lazyDialog } from '../parts/lazy.tsx'
import { raise } from '../parts/raise.ts'
import { selectedText } from '../parts/selected-text.ts'
import { useApp } from '../root.tsx'
import { Dock } from './dock.tsx'
import { UndoClosing } from './undo-closing.tsx'

const SearchDialog = lazyDialog(async () => (await import('../search/search-dialog.tsx')).SearchDialog)

/** What floats over the page. */
export function Overlay() {
  const { app } = useApp()
  const id = useStore(app.shell.$session)
  return (
    <>
      {id && <SessionOverlay key={id} session={app.session(id)} />}
      <UndoClosing />
      <RulesLayer />
    </>
  )
}

/** The dialog outlives the menu that opened it. */
function RulesLayer() {
  const { $editsRules } = useApp().app.news
  return useStore($editsRules) ? <RulesDialog onClose={() => $editsRules.set(false)} /> : null
}

function SessionOverlay({ session }: { session: Session }) {
  const sidebar = useStore(useApp().app.shell.$sidebar)
  const { shown } = useStore(session.dock.$layout)
  const active = useStore(session.dock.$active)
  return (
    <>
      <QuoteButton session={session} />
      <SearchLayer session={session} />
      {!sidebar && shown && active && <Dock session={session} active={active.id} />}
    </>
  )
}

/** Leaving the session closes it. */
function SearchLayer({ session }: { session: Session }) {
  const close = () => session.$isSearching.set(false)
  useLayoutEffect(() => close, [])
  return useStore(session.$isSearching) ? <SearchDialog session={session} onClose={close} /> : null
}

function QuoteButton({ session }: { session: Session }) {
  const { app, text } = useApp()
  const selection = useStore(app.shell.$selection)
  if (!selection || (selection.session ?? session.id) !== session.id) return null
  const { assistant } = selection
  function quote() {
    const quoted = `${selectedText().replace(/^/gm, '> ')}\n\n`
    getSelection()?.removeAllRanges()
    if (assistant) session.addToDraft(session.open(assistant), quoted)
    else session.openLatest((latest) => session.addToDraft(latest, quoted))
  }
  const style = `margin:0;inset:auto;left:clamp(80px,${selection.x}px,100vw - 80px);top:clamp(8px,${selection.y + 8}px,100vh - 40px)`
  return (
    <button
      type="button"
      popover="manual"
      ref={raise}
      class="sa-pill sa-quote"
      style={style}
      onMouseDown={keepFocus}
      onClick={quote}
    >
      {assistant ? text.quoteAnswer : text.quote}
    </button>
  )
}
