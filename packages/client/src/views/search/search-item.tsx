import type { App } from '../../state/app.ts'
import type { Session } from '../../state/session.ts'
import { Icon } from '../parts/icon.tsx'
import { MenuItem } from '../parts/menu.tsx'
import { useRowAction } from '../parts/use-row-action.tsx'
import { useApp } from '../root.tsx'

async function search(app: App, session: Session, makeWay?: () => void): Promise<void> {
  const { openSearch } = await import('./open-search.tsx').catch(() => {
    throw new Error(app.$text.get().notLoaded)
  })
  makeWay?.()
  openSearch(app, session)
}

/** Shown once the host has a chat to search. A menu's item, unless it is `onPage`. A `plain` menu has no icons. */
export function SearchItem({ session, onPage, plain }: { session: Session; onPage?: boolean; plain?: boolean }) {
  const { app, text } = useApp()
  const [run, notice] = useRowAction()
  if (session.roster.$assistants.get().every(({ local }) => local)) return null
  return (
    <>
      {onPage ? (
        <button type="button" class="sa-item" onClick={() => run(search(app, session))}>
          <Icon name="search" />
          {text.searchChats}
        </button>
      ) : (
        <MenuItem stay icon={plain ? undefined : 'search'} onPick={(closeMenu) => run(search(app, session, closeMenu))}>
          {text.searchChats}
        </MenuItem>
      )}
      {notice}
    </>
  )
}
