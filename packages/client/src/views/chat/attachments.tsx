import { useStore } from '@nanostores/preact'
import type { Exchange } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import { useRef } from 'preact/hooks'
import { call } from '../../link/call.ts'
import { type Attachment, contentOf } from '../../state/attachments.ts'
import type { Chat } from '../../state/chat.ts'
import { Icon, IconButton, keepFocus } from '../parts/icon.tsx'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'

const PREVIEW_CHARS = 300

type Content = { mediaType?: string; data?: string }

/** An image as itself; a text file by name, with its start as the tooltip. */
function Chip({ name, load, children }: { name: string; load?(): Promise<Content>; children?: ComponentChildren }) {
  const { mediaType, data } = useLoaded(() => load?.(), []).value ?? {}
  return (
    <li class="sa-chip" title={mediaType ? name : data?.slice(0, PREVIEW_CHARS)}>
      {mediaType && data ? (
        <img src={`data:${mediaType};base64,${data}`} alt={name} />
      ) : (
        <span class="sa-line">
          <Icon name="file" /> <span class="sa-clip">{name}</span>
        </span>
      )}
      {children}
    </li>
  )
}

/** Files that are still in this browser. */
export function LocalFiles({ attachments, onRemove }: { attachments?: Attachment[]; onRemove?(key: string): void }) {
  const { text } = useApp()
  if (!attachments?.length) return null
  return (
    <ol class="sa-chips">
      {attachments.map(({ key, name, mediaType }) => (
        <Chip key={key} name={name} load={async () => ({ mediaType, data: await contentOf(key) })}>
          {onRemove && <IconButton icon="close" label={`${text.remove} ${name}`} onClick={() => onRemove(key)} />}
        </Chip>
      ))}
    </ol>
  )
}

export function SentFiles({ chat, question }: { chat: Chat; question: NonNullable<Exchange['question']> }) {
  const { text } = useApp()
  if (question.files.length + question.images.length === 0) return null
  return (
    <ol class="sa-chips">
      {question.images.map(({ attachmentId, name = text.image }, index) => (
        <Chip key={index} name={name} load={() => call('image', { assistant: chat.id, attachmentId })} />
      ))}
      {question.files.map((name, index) => (
        <Chip key={`file ${index}`} name={name} />
      ))}
    </ol>
  )
}

export function DraftFiles({ chat }: { chat: Chat }) {
  return <LocalFiles attachments={useStore(chat.session.attached.$all)[chat.id]} onRemove={chat.detach} />
}

export function AttachButton({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <IconButton icon="clip" label={text.attach} onMouseDown={keepFocus} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          chat.attach([...(currentTarget.files ?? [])])
          // Or picking the same file again would be no change.
          currentTarget.value = ''
        }}
      />
    </>
  )
}
