import type { Input } from './timeline.ts'

/** What the user typed, scheduled or gave as a late answer. */
export const isUsers = ({ human, source, userWords }: Input): boolean => human || source === 'schedule' || !!userWords

/** What a compaction left in place of earlier steps. */
export const isSummary = ({ text }: Input): boolean => text.slice(0, 600).includes('<compacted-summary>')

const BOILERPLATE_SOURCES = /^(?:agent-instructions|skill-catalog|runtime-context|time-context|.*dsh-system-prompt)$/

/** Whether it is what DSH repeats to the model about its surroundings, which tells nothing of the work. */
export const isBoilerplate = ({ source }: Input): boolean => BOILERPLATE_SOURCES.test(source)
