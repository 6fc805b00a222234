import type { Session } from '../../state/session.ts'
import { Icon } from '../parts/icon.tsx'
import { MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'

/** Shown once the host has a chat to search. A menu's item, unless it is `onPage`. A `plain` menu has no icons. */
export function SearchItem({ session, onPage, plain }: { session: Session; onPage?: boolean; plain?: boolean }) {
  const { text } = useApp()
  if (session.roster.$assistants.get().every(({ local }) => local)) return null
  const search = () => session.$isSearching.set(true)
  return onPage ? (
    <button type="button" class="sa-item" onClick={search}>
      <Icon name="search" />
      {text.searchChats}
    </button>
  ) : (
    <MenuItem icon={plain ? undefined : 'search'} onPick={search}>
      {text.searchChats}
    </MenuItem>
  )
}
