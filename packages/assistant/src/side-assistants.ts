import type { Topic } from '@side-assistant/protocol'
import { followBudget } from './budget.ts'
import { Conversations } from './chat/conversations.ts'
import type { Context } from './context.ts'
import type { Host } from './host.ts'
import { IdlePool } from './idle-pool.ts'
import { NewsWatcher } from './news/news-watcher.ts'
import { Eraser } from './operations/eraser.ts'
import { onceRead } from './operations/once-read.ts'
import { createOperations } from './operations/operations.ts'
import type { Operations } from './operations/signatures.ts'
import { Problems } from './problems.ts'
import { followErasures } from './recovery/erased-elsewhere.ts'
import { Restorer } from './recovery/restorer.ts'
import { Documents } from './state/documents.ts'
import { Registry } from './state/registry.ts'
import { RuleStore } from './state/rule-store.ts'
import { SettingsStore } from './state/settings-store.ts'
import { Timelines } from './timelines/timelines.ts'
import { watchTopic } from './views/watch-topic.ts'
import type { Watch } from './watch.ts'

export interface SideAssistants {
  operations: Operations
  watch(topic: Topic, onChange: () => void): Watch
  /** Stops every answer and lets go of the host. Chats and queued questions stay on disk. */
  close(): Promise<void>
}

/** Loads the stored assistants. It never rejects: what cannot be read is reported, and read again. */
export async function openSideAssistants(host: Host, config?: unknown): Promise<SideAssistants> {
  const problems = new Problems(host.warn)
  const documents = new Documents(host.store, problems)
  const context: Context = {
    host,
    problems,
    documents,
    registry: new Registry(host, documents),
    settings: new SettingsStore(documents, problems, host.warn, config),
    rules: new RuleStore(documents, problems),
    timelines: new Timelines(host),
    idleAgents: new IdlePool({ count: 8, ms: 5 * 60_000 }),
  }
  const conversations = new Conversations(context)
  const eraser = new Eraser(context, conversations)
  let unfollow = followErasures(context)
  const restorer = new Restorer(context, () => {
    // What kept the folder from being read may have kept it from being watched.
    const stopEarlier = unfollow
    unfollow = followErasures(context)
    stopEarlier()
    return eraser.sweep()
  })
  await restorer.restore()
  const unfollowBudget = followBudget(context)
  const news = new NewsWatcher(context)
  return {
    operations: onceRead(createOperations(context, conversations, eraser), restorer),
    watch: (topic, onChange) => watchTopic(context, conversations, news, topic, onChange),
    async close() {
      await restorer.close()
      unfollow()
      unfollowBudget()
      news.close()
      eraser.close()
      await conversations.endAll()
      await context.registry.drain()
      context.timelines.close()
      await host.claims.close()
    },
  }
}
