import { useStore } from '@nanostores/preact'
import { useEffect } from 'preact/hooks'
import { Icon } from '../parts/icon.tsx'
import { Menu } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'
import { NewsList } from './lazy-views.ts'

/** The half of the header button that counts the sessions with news. It is there only while there are any. */
export function NewsButton() {
  const { app, text } = useApp()
  const rows = useStore(app.news.$rows)
  const [first] = rows
  useEffect(() => void (first && NewsList.preload()), [first !== undefined])
  if (!first) return null
  const label = text.sessionsWithNews(rows.length)
  const face = (
    <>
      <Icon name="bell" />
      {rows.length}
    </>
  )
  const trigger = { class: 'sa-bell', 'data-alert': first.items[0].kind, 'aria-label': label, title: label }
  return (
    <Menu label={label} trigger={{ ...trigger, children: face }}>
      <NewsList rows={rows} />
    </Menu>
  )
}
