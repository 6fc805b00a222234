import type { Input, Timeline } from '@side-assistant/progress'
import { SOURCE } from '../host.ts'

export const isBriefing = (input: Input): boolean => input.source === SOURCE && input.text.startsWith('<briefing')

/** The briefings that an assistant's model can still see. Compacting its own log takes them away. */
export const visibleBriefings = (side: Timeline): string[] =>
  side.inputs
    .slice(side.compactedInputs)
    .filter(isBriefing)
    .map(({ text }) => text)
