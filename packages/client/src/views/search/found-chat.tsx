import type { ChatHit, Marked } from '@side-assistant/protocol'
import type { Assistant } from '../../state/roster.ts'
import type { Session } from '../../state/session.ts'
import { searchTextFor } from '../../text/search.ts'
import { Icon } from '../parts/icon.tsx'
import { TemporaryMark } from '../parts/mark.tsx'
import { useRowAction } from '../parts/use-row-action.tsx'
import { useApp } from '../root.tsx'
import { Answer } from '../step/step.tsx'
import { reveal } from './reveal.ts'

const isMatch = (_piece: string, index: number) => index % 2 === 1

function Line({ pieces, class: variant }: { pieces: Marked; class: string }) {
  return (
    <span class={variant}>
      {pieces.map((piece, index) => (isMatch(piece, index) ? <mark key={index}>{piece}</mark> : piece))}
    </span>
  )
}

interface FoundChatProps {
  session: Session
  assistant: Assistant
  title: Marked
  hits: ChatHit[]
  onLeave(): void
}

export function FoundChat({ session, assistant, title, hits, onLeave }: FoundChatProps) {
  const { text } = useApp()
  const [run, notice] = useRowAction()
  const { id, archived } = assistant

  async function open(hit?: ChatHit) {
    // An answer has another height once it is Markdown.
    await Promise.all([archived && session.roster.archive(id, false), Answer.preload()])
    onLeave()
    session.open(id)
    if (!hit) return
    const words = [hit.question, hit.answer].flatMap((line) => line.filter(isMatch))
    session.roster.$wanted.set({ assistant: id, position: hit.position, show: (element) => reveal(element, words) })
  }

  return (
    <fieldset class="sa-group" aria-label={assistant.name}>
      <button type="button" class="sa-item" onClick={() => run(open())}>
        <Icon name="assistant" />
        <Line class="sa-clip" pieces={title} />
        <TemporaryMark of={assistant} />
        {archived && <small>{searchTextFor(text).archived}</small>}
      </button>
      {notice}
      {hits.map((hit) => (
        <button key={hit.position} type="button" class="sa-item sa-hit" onClick={() => run(open(hit))}>
          <Line class="sa-clip" pieces={hit.question} />
          <Line class="sa-hit-answer" pieces={hit.answer} />
        </button>
      ))}
    </fieldset>
  )
}
