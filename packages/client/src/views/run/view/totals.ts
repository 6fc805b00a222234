import type { RunRecord } from '@side-assistant/protocol'
import { durationOf } from '../../../text/duration.ts'
import type { Text } from '../../../text/en.ts'
import type { RunText } from './words.ts'

export interface Total {
  label: string
  value: string
  note?: string
}

/** Steps, time and tokens. What the log does not give is called unknown, and never 0. */
export function totalsOf(record: RunRecord, { locale }: Text, words: RunText): Total[] {
  const { from, to, turns, workedMs, startedAt, tokens, uncountedSteps, subagents } = record
  const short = (count: number) => count.toLocaleString(locale, { notation: 'compact', maximumFractionDigits: 1 })
  const began =
    startedAt &&
    new Date(startedAt).toLocaleString(locale, { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' })
  // No step has ended, so there is nothing yet that the log could lack.
  const unknown = tokens || uncountedSteps > 0 ? words.unknown : '–'
  const split = tokens && words.tokenSplit(short(tokens.cached), short(tokens.output))
  const without = tokens && words.without(uncountedSteps, subagents.total > 0)
  return [
    { label: words.steps, value: Math.max(to - from + 1, 0).toLocaleString(locale), note: words.turns(turns) },
    {
      label: words.time,
      value: workedMs === undefined ? unknown : durationOf(workedMs, locale),
      note: began ? words.since(began) : undefined,
    },
    {
      label: words.tokens,
      value: tokens ? short(tokens.input + tokens.cached + tokens.output) : unknown,
      note: [split, without].filter(Boolean).join(' · '),
    },
  ]
}
