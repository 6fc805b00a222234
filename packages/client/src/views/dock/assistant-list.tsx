import { useState } from 'preact/hooks'
import type { Assistant } from '../../state/roster.ts'
import type { Session } from '../../state/session.ts'
import { ConfirmItem } from '../parts/confirm-item.tsx'
import { Mark, TemporaryMark } from '../parts/mark.tsx'
import { MenuItem } from '../parts/menu.tsx'
import { useRowAction } from '../parts/use-row-action.tsx'
import { useApp } from '../root.tsx'
import { SearchItem } from '../search/search-item.tsx'

/** The items of the header button's menu. */
export function AssistantList({ session, assistants }: { session: Session; assistants: Assistant[] }) {
  const { text } = useApp()
  const [showsArchive, setShowsArchive] = useState(false)
  const listed = assistants.filter(({ archived }) => !archived)
  const archived = assistants.filter(({ archived }) => archived)
  return (
    <>
      {listed.map((assistant, index) => (
        <Row key={assistant.id} session={session} assistant={assistant} number={index + 1} />
      ))}
      {archived.length > 0 && (
        <MenuItem stay icon="chevron" class="sa-quiet" onPick={() => setShowsArchive(!showsArchive)}>
          {text.archive(archived.length)}
        </MenuItem>
      )}
      {showsArchive && archived.map((assistant) => <ArchivedRow key={assistant.id} {...{ session, assistant }} />)}
      <SearchItem session={session} />
      <MenuItem icon="temporary" onPick={session.createTemporary}>
        {text.newTemporary}
      </MenuItem>
      <MenuItem icon="plus" onPick={session.create}>
        {text.newAssistant}
      </MenuItem>
    </>
  )
}

interface RowProps {
  session: Session
  assistant: Assistant
}

function Row({ session, assistant, number }: RowProps & { number: number }) {
  const { text } = useApp()
  const [run, notice] = useRowAction()
  return (
    <div class="sa-row">
      <MenuItem onPick={() => session.open(assistant.id)}>
        <span class="sa-number">{number}</span> <span class="sa-clip">{assistant.name}</span>
        <TemporaryMark of={assistant} />
        <Mark of={[assistant]} />
      </MenuItem>
      <ConfirmItem class="sa-aside" onConfirm={() => run(session.remove(assistant.id))}>
        {assistant.temporary ? text.erase : text.delete}
      </ConfirmItem>
      {notice}
    </div>
  )
}

function ArchivedRow({ session, assistant }: RowProps) {
  const { text } = useApp()
  const [run, notice] = useRowAction()
  async function restore(closeMenu: () => void) {
    await session.roster.archive(assistant.id, false)
    closeMenu()
    session.open(assistant.id)
  }
  return (
    <div class="sa-row">
      <MenuItem stay class="sa-quiet" onPick={(closeMenu) => run(restore(closeMenu))}>
        <span class="sa-clip">{assistant.name}</span> <span class="sa-number">{text.restore}</span>
      </MenuItem>
      <ConfirmItem class="sa-aside" onConfirm={() => session.erase(assistant.id)}>
        {text.erase}
      </ConfirmItem>
      {notice}
    </div>
  )
}
