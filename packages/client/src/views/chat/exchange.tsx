import type { Exchange } from '@side-assistant/protocol'
import type { ComponentChildren } from 'preact'
import type { Chat } from '../../state/chat.ts'
import { describeFailure } from '../../text/describe.ts'
import { memo } from '../parts/memo.ts'
import { UserText } from '../parts/user-text.tsx'
import { useApp } from '../root.tsx'
import { Step } from '../step/step.tsx'
import { AnswerFooter } from './answer-footer.tsx'
import { SentFiles } from './attachments.tsx'

interface ExchangeProps {
  chat: Chat
  exchange: Exchange
  /** Its Retry waits for another answer. */
  isQueued?: boolean
}

/** A patch keeps the identity of all that it leaves alone, so only the growing exchange renders again. */
export const ExchangeView = memo(({ chat, exchange, isQueued }: ExchangeProps) => {
  const { text } = useApp()
  const { id, question, steps, state, failure } = exchange
  const answering = state === 'answering'
  const cause = failure && describeFailure(failure, text)
  return (
    <div class="sa-exchange">
      {question && <SentFiles chat={chat} question={question} />}
      {question && <UserText>{question.text}</UserText>}
      {steps.map((step, index) => (
        <Step key={index} step={step} live={answering && index === steps.length - 1} />
      ))}
      {answering && (
        <p class="sa-line sa-working">
          <span class="sa-mark" data-state="answering" />
          {cause ? `${text.retrying}: ${cause}` : text.answering}
        </p>
      )}
      {isQueued && <p class="sa-remark">{text.retryWaits}</p>}
      {(state === 'failed' || state === 'stopped') && !isQueued && (
        <Setback title={text[state]} cause={cause} onRetry={() => chat.retry(id)}>
          {exchange.refused && (
            <button type="button" class="sa-pill" onClick={() => chat.restore(id)}>
              {text.edit}
            </button>
          )}
          {exchange.unsent && (
            <button type="button" class="sa-pill" onClick={() => chat.withdraw(id)}>
              {text.remove}
            </button>
          )}
        </Setback>
      )}
      {exchange.refused && !isQueued && <p class="sa-remark">{text.leftOut}</p>}
      {exchange.startsAfresh && <p class="sa-remark">{text.startsAfresh}</p>}
      {!answering && <AnswerFooter chat={chat} exchange={exchange} />}
    </div>
  )
})

interface SetbackProps {
  title: string
  cause: string | undefined
  onRetry(): void
  children?: ComponentChildren
}

/** Why a question has no whole answer, and what can be done about it. */
export function Setback({ title, cause, onRetry, children }: SetbackProps) {
  const { text } = useApp()
  return (
    <div class="sa-setback">
      <p>
        <b class={cause ? 'sa-error' : undefined}>{title}</b> {cause}
      </p>
      <button type="button" class="sa-pill" onClick={onRetry}>
        {text.retry}
      </button>
      {children}
    </div>
  )
}
