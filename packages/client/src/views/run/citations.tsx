import { useStore } from '@nanostores/preact'
import { type ComponentChildren, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'

export const ChatContext = createContext<Chat | undefined>(undefined)

/** "step 12", "steps 3, 4 and 7", "第 12 步", "第 3–5 步", "步骤 12"; not "step 1.5", nor the 4 in "step 3, 4 files". */
const CITATION =
  /((?:\b[Ss]tep |步骤 ?|\b[Ss]teps (?:\d+(?:,? and |, |[-–]| to ))*)\d+(?!\w|\.\d)|第 ?\d+(?: ?[-–、和到至] ?\d+)* ?步)/

/** Opens a main step. One that does not exist stays plain text. */
export function StepLink({ step, children }: { step: number; children: ComponentChildren }) {
  const chat = useContext(ChatContext) as Chat
  if (step > useStore(chat.session.$steps) || step < 1) return <>{children}</>
  return (
    <button type="button" class="sa-link" onClick={() => chat.$sheet.set(step)}>
      {children}
    </button>
  )
}

const atOddPlaces = (parts: string[], render: (part: string) => ComponentChildren) =>
  parts.map((part, index) => (index % 2 ? render(part) : part))

/** Prose with its citations as links. */
export function cite(prose: string): ComponentChildren {
  return atOddPlaces(prose.split(CITATION), (citation) => {
    const parts = citation.split(/(\d+)/)
    if (parts.length === 3) return <StepLink step={Number(parts[1])}>{citation}</StepLink>
    return atOddPlaces(parts, (digits) => <StepLink step={Number(digits)}>{digits}</StepLink>)
  })
}
