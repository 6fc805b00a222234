import type { AssistantSummary, SessionView } from '@side-assistant/protocol'
import type { Conversations } from '../chat/conversations.ts'
import type { Context } from '../context.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'

export function sessionView(
  { host, registry }: Pick<Context, 'host' | 'registry'>,
  conversations: Conversations,
  session: string,
): SessionView {
  const summarise = (record: AssistantRecord): AssistantSummary => ({
    id: record.id,
    createdAt: record.createdAt,
    title: record.title,
    archived: record.archived ?? false,
    temporary: record.temporary ?? false,
    answering: conversations.isAnswering(record),
    needsApproval: Boolean(conversations.find(record.id)?.approvals.list().length),
    hasJobs: conversations.find(record.id)?.jobs.some(({ state }) => state === 'running'),
    unread: record.unread ?? false,
    model: record.model,
    history: record.history,
    fullTools: record.access !== undefined,
    permission: record.access?.permission.id,
  })
  return {
    assistants: Object.fromEntries(registry.ofSession(session).map((record) => [record.id, summarise(record)])),
    archived: host.isArchived(session),
  }
}
