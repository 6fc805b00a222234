import type { Topic } from '@side-assistant/protocol'
import { followBudget } from './budget.ts'
import { Conversations } from './chat/conversations.ts'
import type { Context } from './context.ts'
import type { Host } from './host.ts'
import { Eraser } from './operations/eraser.ts'
import { createOperations, type Operations } from './operations/operations.ts'
import { Problems } from './problems.ts'
import { Documents } from './state/documents.ts'
import { followErasures } from './state/erased-elsewhere.ts'
import { Registry } from './state/registry.ts'
import { restore } from './state/restore.ts'
import { SettingsStore } from './state/settings-store.ts'
import { Timelines } from './timelines.ts'
import { Unused } from './unused.ts'
import { type Watch, watch } from './views/watch.ts'

export interface SideAssistants {
  operations: Operations
  watch(topic: Topic, onChange: () => void): Watch
  /** Stops every answer and lets go of the host. Chats and queued questions stay on disk. */
  close(): Promise<void>
}

/** Loads the stored assistants. It never rejects: what cannot be loaded is reported in the settings view. */
export async function openSideAssistants(host: Host, config?: unknown): Promise<SideAssistants> {
  const problems = new Problems(host.warn)
  const documents = new Documents(host.store, problems)
  const context: Context = {
    host,
    problems,
    documents,
    registry: new Registry(host, documents),
    settings: new SettingsStore(documents, problems, host.warn, config),
    timelines: new Timelines(host),
    idleAgents: new Unused({ count: 8, ms: 5 * 60_000 }),
  }
  const conversations = new Conversations(context)
  const eraser = new Eraser(context, conversations)
  const unfollow = followErasures(context)
  await restore(context)
  const unfollowBudget = followBudget(context)
  await eraser.sweep()
  return {
    operations: createOperations(context, conversations, eraser),
    watch: (topic, onChange) => watch(context, conversations, topic, onChange),
    async close() {
      unfollow()
      unfollowBudget()
      eraser.close()
      await conversations.endAll()
      await context.registry.drain()
      context.timelines.close()
      await host.claims.close()
    },
  }
}
