import type { FileLinkProps } from '@side-assistant/markdown'
import { useContext } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'
import { existingFile } from '../../state/existing-files.ts'
import { useLoaded } from '../parts/use-loaded.ts'
import { useApp } from '../root.tsx'
import { ChatContext } from './citations.tsx'

/** Opens a file of the workspace in the host's viewer. Anything else stays as it was written. */
export function FileLink({ path, line, children }: FileLinkProps) {
  const { app, text } = useApp()
  const { session, attempt } = useContext(ChatContext) as Chat
  const { value: file } = useLoaded(() => existingFile(session.id, path), [session, path])
  if (!file) return <>{children}</>
  const open = () => attempt(() => app.shell.fileViewer.open(session.id, file, line))
  return (
    // biome-ignore lint/a11y/useSemanticElements: a button cannot wrap with its line, and there is no address to give a link
    <span
      class="sa-md-file"
      role="link"
      tabIndex={0}
      title={text.openFile(file)}
      onClick={open}
      onKeyDown={({ key }) => key === 'Enter' && open()}
    >
      {children}
    </span>
  )
}
