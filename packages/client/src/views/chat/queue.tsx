import { useStore } from '@nanostores/preact'
import { maskSecrets } from '@side-assistant/secrets'
import type { Chat } from '../../state/chat.ts'
import { IconButton } from '../parts/icon.tsx'
import { useApp } from '../root.tsx'

export function Queue({ chat }: { chat: Chat }) {
  const { text } = useApp()
  const queue = useStore(chat.$queue)
  if (!queue?.length) return null
  return (
    <ol class="sa-queue" aria-label={text.queue}>
      {queue.map((question) => (
        <li key={question.id} class="sa-line">
          <span class="sa-clip">{maskSecrets(question.text)}</span>
          <IconButton icon="close" label={text.remove} onClick={() => chat.withdraw(question.id)} />
        </li>
      ))}
    </ol>
  )
}
