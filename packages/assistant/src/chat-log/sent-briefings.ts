import type { Input } from '@side-assistant/progress'
import { SOURCE } from '../host.ts'

export const isBriefing = (input: Input): boolean => input.source === SOURCE && input.text.startsWith('<briefing')

export const briefingsAmong = (inputs: Input[]): string[] => inputs.filter(isBriefing).map(({ text }) => text)
