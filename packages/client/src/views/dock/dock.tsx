import { useStore } from '@nanostores/preact'
import { useLayoutEffect } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { ChatBody } from '../chat/chat-body.tsx'
import { IconButton } from '../parts/icon.tsx'
import { containEscape } from '../parts/keys.ts'
import { useApp } from '../root.tsx'
import { clampWidth, Resizer } from './resizer.tsx'
import { Tabs } from './tabs.tsx'

/** Our own column at the right edge, for hosts that have no sidebar to put a tab in. */
export function Dock({ session, active }: { session: Session; active: string }) {
  const { app, text } = useApp()
  const label = useStore(app.$label)
  const narrow = useStore(app.page.$narrow)
  const pageWidth = useStore(app.page.$width)
  const width = clampWidth(useStore(session.dock.$layout).width, pageWidth)

  useLayoutEffect(() => (narrow ? undefined : app.shell.reserveWidth(width)), [app, narrow, width])

  function close() {
    session.dock.hide()
    // On a phone that would raise the keyboard.
    if (!narrow) session.goToMain()
  }

  return (
    <aside
      class="sa-dock"
      aria-label={label}
      style={{ width: narrow ? '100%' : `${width}px` }}
      onKeyDown={containEscape}
    >
      {!narrow && <Resizer width={width} pageWidth={pageWidth} onResize={session.dock.resize} />}
      <div class="sa-bar">
        {narrow && <IconButton icon="back" label={text.close} onClick={close} />}
        <Tabs session={session} active={active} />
        <IconButton icon="plus" label={text.newAssistant} onClick={session.create} />
        {!narrow && <IconButton icon="close" label={text.close} onClick={close} />}
      </div>
      <div class="sa-pane" role="tabpanel" aria-labelledby={`sa-tab-${active}`}>
        <ChatBody key={active} session={session} id={active} />
      </div>
    </aside>
  )
}
