import type { Host } from './host.ts'
import type { IdlePool } from './idle-pool.ts'
import type { Problems } from './problems.ts'
import type { Documents } from './state/documents.ts'
import type { Registry } from './state/registry.ts'
import type { RuleStore } from './state/rule-store.ts'
import type { SettingsStore } from './state/settings-store.ts'
import type { Timelines } from './timelines/timelines.ts'

/** The services that `openSideAssistants` makes. Each use case names, with `Pick`, those that it needs. */
export interface Context {
  host: Host
  problems: Problems
  documents: Documents
  registry: Registry
  settings: SettingsStore
  rules: RuleStore
  timelines: Timelines
  idleAgents: IdlePool
}
