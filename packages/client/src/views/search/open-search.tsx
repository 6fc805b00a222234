import { render } from 'preact'
import { onAbort } from '../../on-abort.ts'
import type { App } from '../../state/app.ts'
import type { Session } from '../../state/session.ts'
import { Root } from '../root.tsx'
import { addStyles } from '../styles.ts'
import styles from './search.css'
import { SearchDialog } from './search-dialog.tsx'

addStyles(styles)

/** In a root of its own: the menu that opens it goes away, and no chat need be on screen. */
export function openSearch(app: App, session: Session): void {
  const closing = new AbortController()
  const close = () => closing.abort()
  const signal = AbortSignal.any([closing.signal, app.signal])
  const root = Object.assign(document.createElement('div'), { className: 'sa' })
  document.body.append(root)
  render(
    <Root app={app}>
      <SearchDialog session={session} onClose={close} />
    </Root>,
    root,
  )
  onAbort(signal, app.shell.$session.listen(close))
  onAbort(signal, () => {
    render(null, root)
    root.remove()
  })
}
