import { useStore } from '@nanostores/preact'
import { HistoryMode, LIMITS } from '@side-assistant/protocol'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import type { Assistant } from '../../state/roster.ts'
import { transcriptOf } from '../../state/transcript.ts'
import { Icon } from '../parts/icon.tsx'
import { isComposing } from '../parts/keys.ts'
import { Menu, MenuGroup, MenuItem } from '../parts/menu.tsx'
import { useApp } from '../root.tsx'
import { SearchItem } from '../search/search-item.tsx'
import { ContinueItem } from './continue-item.tsx'

function download(name: string, markdown: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([markdown], { type: 'text/markdown' }))
  link.download = `${name}.md`
  link.click()
  URL.revokeObjectURL(link.href)
}

export function ChatMenu({ chat, assistant, onRename }: { chat: Chat; assistant: Assistant; onRename(): void }) {
  const { app, text } = useApp()
  const settings = useStore(app.$settings)
  const notifies = useStore(app.preferences.$all).notify ?? false
  const withTranscript = (use: (markdown: string) => unknown) => () =>
    chat.attempt(async () => use(await transcriptOf(chat, assistant.name, text)))
  return (
    <Menu
      label={text.more}
      trigger={{ class: 'sa-round', 'aria-label': text.more, title: text.more, children: <Icon name="more" /> }}
    >
      <MenuItem onPick={onRename}>{text.rename}</MenuItem>
      <MenuItem onPick={withTranscript(chat.copy)}>{text.copyChat}</MenuItem>
      <MenuItem onPick={withTranscript((markdown) => download(assistant.name, markdown))}>{text.exportChat}</MenuItem>
      {!assistant.local && <ContinueItem chat={chat} assistant={assistant} />}
      <SearchItem session={chat.session} plain />
      <MenuItem onPick={chat.session.createTemporary}>{text.newTemporary}</MenuItem>
      <MenuItem toggle checked={notifies} onPick={() => chat.attempt(app.news.toggle)}>
        <span class="sa-clip">{text.notify}</span>
      </MenuItem>
      <MenuItem onPick={() => app.news.$editsRules.set(true)}>{text.alertRules}</MenuItem>
      <MenuGroup label={text.history}>
        {HistoryMode.options.map((history) => (
          <MenuItem
            key={history}
            checked={history === (assistant.history ?? settings.history)}
            onPick={() => chat.attempt(() => chat.session.roster.choose(chat.id, { history }))}
          >
            <span class="sa-clip">{text.historyModes[history]}</span>
          </MenuItem>
        ))}
      </MenuGroup>
    </Menu>
  )
}

/** Enter or leaving the field saves; Esc keeps the old title. */
export function TitleEditor({ chat, title, onDone }: { chat: Chat; title: string; onDone(): void }) {
  const { text } = useApp()
  const input = useRef<HTMLInputElement>(null)
  useLayoutEffect(() => {
    input.current?.focus()
    input.current?.select()
  }, [])

  function save() {
    const typed = input.current?.value.trim()
    if (typed && typed !== title) void chat.attempt(() => chat.session.roster.rename(chat.id, typed))
    onDone()
  }
  function onKeyDown(event: KeyboardEvent) {
    if (isComposing(event) || !['Enter', 'Escape'].includes(event.key)) return
    event.preventDefault()
    if (event.key === 'Escape' && input.current) input.current.value = title
    chat.focus()
  }

  return (
    <input
      ref={input}
      class="sa-field sa-title"
      aria-label={text.title}
      defaultValue={title}
      maxLength={LIMITS.titleChars}
      onBlur={save}
      onKeyDown={onKeyDown}
    />
  )
}
