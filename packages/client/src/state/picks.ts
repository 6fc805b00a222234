import { type Catalog, ModelChoice, Picks } from '@side-assistant/protocol'
import { stored } from './stored.ts'

/** The picker's choices, for the next assistant. One holds only beside sessions of the provider that it was made beside. */
export function createPicks(signal: AbortSignal) {
  const picks = stored('pick', Picks.value, signal)
  const amend = (provider: string, change: Picks[string]) => picks.set(provider, { ...picks.get(provider), ...change })

  // Earlier releases kept one choice for all sessions. It is safe only for those that its provider has anyway.
  const earlier = stored('model', ModelChoice)
  const last = earlier.get('last')
  if (last) {
    amend(last.provider, { model: { provider: last.provider, model: last.model } })
    earlier.set('last', undefined)
  }

  return {
    $all: picks.$all,
    rememberModel({ mainProvider, defaultModel }: Catalog, { provider, model }: ModelChoice, before?: ModelChoice) {
      // A chat stays on its provider when the main session moves. Another model there is no wish to send new chats there.
      const isLeftBehind = provider === before?.provider && ![mainProvider, defaultModel?.provider].includes(provider)
      if (mainProvider && !isLeftBehind) amend(mainProvider, { model: { provider, model } })
    },
    rememberEffort({ mainProvider }: Catalog, reasoningEffort: string) {
      if (mainProvider) amend(mainProvider, { reasoningEffort })
    },
  }
}
