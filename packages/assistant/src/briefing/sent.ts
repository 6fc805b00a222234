import type { Input, Timeline } from '@side-assistant/progress'
import { inputsInSight } from '../chat/sight.ts'
import { SOURCE } from '../host.ts'

export const isBriefing = (input: Input): boolean => input.source === SOURCE && input.text.startsWith('<briefing')

/** The briefings that an assistant's model can still see. */
export const visibleBriefings = (side: Timeline): string[] =>
  inputsInSight(side)
    .filter(isBriefing)
    .map(({ text }) => text)
