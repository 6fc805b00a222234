import type { Host } from './host.ts'
import type { RuleStore } from './news/rule-store.ts'
import type { Problems } from './problems.ts'
import type { Documents } from './state/documents.ts'
import type { Registry } from './state/registry.ts'
import type { SettingsStore } from './state/settings-store.ts'
import type { Timelines } from './timelines.ts'
import type { Unused } from './unused.ts'

/** What every use case works with. */
export interface Context {
  host: Host
  problems: Problems
  documents: Documents
  registry: Registry
  settings: SettingsStore
  rules: RuleStore
  timelines: Timelines
  idleAgents: Unused
}
