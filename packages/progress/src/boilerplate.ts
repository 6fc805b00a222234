import type { Input } from './timeline.ts'

const SOURCES = /^(?:agent-instructions|skill-catalog|runtime-context|time-context|.*dsh-system-prompt)$/

/** Whether it is what DSH repeats to the model about its surroundings, which tells nothing of the work. */
export const isBoilerplate = ({ source }: Input): boolean => SOURCES.test(source)
