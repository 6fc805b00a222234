import { useStore } from '@nanostores/preact'
import { type ComponentChildren, createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Chat } from '../../state/chat.ts'

export const ChatContext = createContext<Chat | undefined>(undefined)

/** How many steps an answer numbers for itself. Those numbers cite nothing there. */
export const OwnStepsContext = createContext(0)

/** "step 12", "step #5", "steps 3, 4 and 7", "step 3-5", "第 3–5 步", "步骤 12"; not "step 1.5" or "step 1,234", nor the 4 in "step 3, 4 files". */
const CITATION =
  /(?:\bsteps\s(?:#?\d+(?:,? (?:and|or) |, | ?[-‑–—~] ?| to | through ))*#?|(?:\bstep\s|步骤 ?)#?(?:\d+[-‑–—~、和到至])*)\d+(?!\w|\.\d|,\d{3}\b)|第 ?\d+(?: ?[-–—~～、和到至] ?\d+)* ?步/gi

/** Opens a main step. One that does not exist stays plain text. */
export function StepLink({ step, children }: { step: number; children: ComponentChildren }) {
  const chat = useContext(ChatContext) as Chat
  const ownSteps = useContext(OwnStepsContext)
  if (step > useStore(chat.session.$steps) || step <= ownSteps) return <>{children}</>
  return (
    <button type="button" class="sa-link" onClick={() => chat.$step.set(step)}>
      {children}
    </button>
  )
}

interface Span {
  from: number
  to: number
}

/** A citation of one step is a link as a whole. In one of several, each number is. */
function linksIn(text: string) {
  return [...text.matchAll(CITATION)].flatMap(({ 0: citation, index }) => {
    const numbers = [...citation.matchAll(/\d+/g)]
    return numbers.map(({ 0: digits, index: at }) => {
      const number = { from: index + at, to: index + at + digits.length }
      return {
        step: Number(digits),
        number,
        words: numbers.length > 1 ? number : { from: index, to: index + citation.length },
      }
    })
  })
}

/** Prose with its citations as links. One may begin or end in the text around it, as with "step **4**". */
export function cite(prose: string, { before, after } = { before: '', after: '' }): ComponentChildren {
  if (!/\d/.test(prose)) return prose
  const inProse = ({ from, to }: Span): Span | undefined =>
    from >= before.length && to <= before.length + prose.length
      ? { from: from - before.length, to: to - before.length }
      : undefined
  const parts: ComponentChildren[] = []
  let done = 0
  for (const { step, number, words } of linksIn(before + prose + after)) {
    const span = inProse(words) ?? inProse(number)
    if (!span) continue
    const { from, to } = span
    parts.push(prose.slice(done, from), <StepLink step={step}>{prose.slice(from, to)}</StepLink>)
    done = to
  }
  return [...parts, prose.slice(done)]
}
