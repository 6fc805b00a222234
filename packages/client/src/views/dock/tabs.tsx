import { useStore } from '@nanostores/preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Session } from '../../state/session.ts'
import { Icon } from '../parts/icon.tsx'
import { itemForKey } from '../parts/keys.ts'
import { TabLabel } from '../parts/mark.tsx'
import { useApp } from '../root.tsx'

export function Tabs({ session, active }: { session: Session; active: string }) {
  const { text } = useApp()
  const { dock } = session
  const tabs = useStore(dock.$tabs)
  const name = tabs.find(({ id }) => id === active)?.assistant?.name
  const tabOf = (id: string) => document.getElementById(`sa-tab-${id}`)

  useLayoutEffect(() => {
    tabOf(active)?.parentElement?.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  }, [active, tabs.length, name])

  const row = useRef<HTMLDivElement>(null)
  /** The sides on which tabs are out of view. */
  const [more, setMore] = useState('')
  function measure() {
    const { scrollLeft = 0, scrollWidth = 0, clientWidth = 0 } = row.current ?? {}
    setMore(`${scrollLeft > 1 ? 'start' : ''} ${scrollWidth - scrollLeft - clientWidth > 1 ? 'end' : ''}`)
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure)
    if (row.current) observer.observe(row.current)
    return () => observer.disconnect()
  }, [tabs, active])

  function closeTab(id: string) {
    session.closeTab(id)
    const next = dock.$active.get()
    if (next) session.open(next.id)
    else session.goToMain()
  }

  function onKeyDown(event: KeyboardEvent, id: string, index: number) {
    if (event.key === 'Delete') return closeTab(id)
    const next = itemForKey(event, tabs, index, ['ArrowLeft', 'ArrowRight'])
    if (!next) return
    dock.show(next.id)
    tabOf(next.id)?.focus()
  }

  return (
    <div
      class="sa-tabs"
      role="tablist"
      aria-label={text.assistants}
      ref={row}
      data-more={more}
      onScroll={measure}
      onWheel={({ deltaY }) => row.current?.scrollBy(deltaY, 0)}
    >
      {tabs.map(({ id, assistant }, index) => (
        <div key={id} class="sa-tab">
          <button
            type="button"
            role="tab"
            id={`sa-tab-${id}`}
            title={assistant?.name}
            aria-selected={id === active}
            aria-keyshortcuts="Delete"
            tabIndex={id === active ? 0 : -1}
            onClick={() => session.open(id)}
            onKeyDown={(event) => onKeyDown(event, id, index)}
          >
            <TabLabel of={assistant} fallback={text.untitled} />
          </button>
          {/* A tab list may hold only tabs, so this is for the pointer and Delete is for the keyboard. */}
          <span
            class="sa-round"
            aria-hidden="true"
            title={assistant?.temporary ? text.erase : text.hideTab}
            onClick={() => closeTab(id)}
          >
            <Icon name="close" />
          </span>
        </div>
      ))}
    </div>
  )
}
