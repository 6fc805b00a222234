import type { Action } from '@side-assistant/protocol'
import { useApp } from '../root.tsx'
import { cite } from './citations.tsx'

/** What is hard to take back, oldest first. Past `most`, the oldest are only counted. */
export function Actions({
  actions,
  total = actions.length,
  most,
}: {
  actions: Action[]
  total?: number
  most: number
}) {
  const { text } = useApp()
  const shown = actions.slice(-most)
  return (
    <>
      {total > shown.length && <p>{text.earlierActions(total - shown.length)}</p>}
      {shown.map((action, index) => (
        <p key={index}>
          <code>{action.command}</code> {cite(text.action(action))}
        </p>
      ))}
    </>
  )
}
