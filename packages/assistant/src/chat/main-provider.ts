import { Refusal } from '@side-assistant/protocol'
import type { Context } from '../context.ts'

/** The provider that the main session's next request goes to. Undefined if its log cannot be read. */
export const mainProviderOf = (
  { host, timelines }: Pick<Context, 'host' | 'timelines'>,
  session: string,
): Promise<string | undefined> =>
  timelines.use(session, async ({ timeline, problem }) =>
    problem === undefined ? (await host.nextModel(session, timeline.model))?.provider : undefined,
  )

/**
 * A user who moves a session to another provider may want it kept from the former one. So a chat that would send it
 * anywhere else waits until they choose its model again. The record's next write stores the provider that was seen.
 */
export async function requireKnownRoute(
  context: Pick<Context, 'host' | 'registry' | 'timelines'>,
  id: string,
): Promise<void> {
  const { registry } = context
  const session = registry.peek(id)?.session
  const now = session && (await mainProviderOf(context, session))
  const record = registry.peek(id)
  if (!now || !record || record.mainProvider === now) return
  const { mainProvider, model } = record
  if (mainProvider && model && model.provider !== now) {
    throw new Refusal(
      'provider-moved',
      `The main session has moved from ${mainProvider} to ${now}. Choose this chat's model again.`,
    )
  }
  await registry.amend(id, () => ({ mainProvider: now }))
}
