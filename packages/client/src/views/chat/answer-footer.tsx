import type { Exchange } from '@side-assistant/protocol'
import type { TargetedMouseEvent } from 'preact'
import type { Chat } from '../../state/chat.ts'
import { answerOf } from '../../state/transcript.ts'
import type { Text } from '../../text/en.ts'
import { IconButton, keepFocus } from '../parts/icon.tsx'
import { selectedText } from '../parts/selected-text.ts'
import { useLapse } from '../parts/use-lapse.ts'
import { useApp } from '../root.tsx'

const COPIED_MS = 1500

function timeOf(moment: number, locale: string): string {
  const date = new Date(moment)
  const day = date.toDateString() === new Date().toDateString() ? '' : `${date.toLocaleDateString(locale)} `
  return day + date.toTimeString().slice(0, 5)
}

function factsOf({ endedAt, tokens, mainStep }: Exchange, text: Text): string[] {
  const facts = endedAt ? [timeOf(endedAt, text.locale)] : []
  if (tokens) {
    const share = Math.round((100 * tokens.cached) / (tokens.input || 1))
    facts.push(text.tokens((tokens.input + tokens.output).toLocaleString(text.locale), `${share}%`))
  }
  return mainStep ? [...facts, text.currentTo(mainStep)] : facts
}

function selectedWithin(element: Element | null): string {
  const selection = getSelection()
  const isInside = selection && element?.contains(selection.anchorNode) && element.contains(selection.focusNode)
  return isInside ? selectedText() : ''
}

export function AnswerFooter({ chat, exchange }: { chat: Chat; exchange: Exchange }) {
  const { text } = useApp()
  const [copied, setCopied] = useLapse(COPIED_MS)
  const answer = answerOf(exchange)
  if (!answer) return null

  const copy = () => chat.attempt(() => chat.copy(answer).then(() => setCopied(true)))
  const copyToMain = ({ currentTarget }: TargetedMouseEvent<HTMLElement>) =>
    chat.copyToMain(selectedWithin(currentTarget.closest('.sa-exchange')) || answer)

  return (
    <div class="sa-footer">
      <IconButton
        icon={copied ? 'check' : 'copy'}
        label={copied ? text.copied : text.copy}
        onMouseDown={keepFocus}
        onClick={copy}
      />
      <IconButton icon="toMain" label={text.copyToMain} onMouseDown={keepFocus} onClick={copyToMain} />
      <IconButton
        class="sa-correct"
        icon="pen"
        label={text.draftCorrection}
        onMouseDown={keepFocus}
        onClick={chat.draftCorrection}
      />
      <span class="sa-facts">{factsOf(exchange, text).join(' · ')}</span>
    </div>
  )
}
