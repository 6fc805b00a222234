import { Refusal, type RequestOf } from '@side-assistant/protocol'
import { requireImageSupport, resolveChoices } from '../chat/choices.ts'
import type { Conversations } from '../chat/conversations.ts'
import { sendsImages } from '../chat/images.ts'
import { mainProviderOf } from '../chat/main-provider.ts'
import type { Context } from '../context.ts'
import { questionOf } from '../state/questions.ts'
import { retry } from './ask.ts'

export async function choose(
  context: Pick<Context, 'host' | 'documents' | 'registry' | 'settings' | 'timelines'>,
  conversations: Conversations,
  request: RequestOf<'choose'>,
) {
  const { host, registry } = context
  const { assistant, interrupts, ...choices } = request
  const record = registry.get(assistant)
  if (!interrupts && conversations.isAnswering(record))
    throw new Refusal('busy', 'Wait for the answer, or stop it, before changing this')
  const change = await resolveChoices(host, record, choices)
  if (change.model && (await sendsImages(context, assistant))) await requireImageSupport(host, change.model)
  const seen = change.model && { mainProvider: await mainProviderOf(context, record.session) }
  await registry.save(assistant, () => ({ ...change, ...seen }))
  // Closed now, not at the next question: a background job must not outlive the power that started it.
  const switchesModel = interrupts && change.model && JSON.stringify(change.model) !== JSON.stringify(record.model)
  if (change.access === record.access && !switchesModel) return
  const running = registry.get(assistant).queue.find(({ state }) => state === 'running')
  await conversations.end(assistant)
  try {
    if (running) await retry(context, { assistant, question: questionOf(running) }, { isFirst: true })
  } finally {
    conversations.of(assistant).advance()
  }
}
