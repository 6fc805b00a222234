import { type Dsh, post, type sideChat } from '@side-assistant/harness'
import type { Approval } from '@side-assistant/protocol'

/** Asks a question and gives each approval of its answer the same reply. Returns those approvals. */
export async function askDeciding(dsh: Dsh, chat: ReturnType<typeof sideChat>, allow: boolean): Promise<Approval[]> {
  const question = await chat.send('Go ahead.')
  const seen: Approval[] = []
  for (;;) {
    const { approvals } = await chat.view(
      (view) =>
        view.approvals.length > 0 || view.exchanges.some(({ id, state }) => id === question && state !== 'answering'),
    )
    const [approval] = approvals
    if (!approval) return chat.idle().then(() => seen)
    seen.push(approval)
    await post(dsh, 'decide', { assistant: chat.assistant, approval: approval.id, allow })
  }
}
