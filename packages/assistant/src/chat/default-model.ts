import type { Timeline } from '@side-assistant/progress'
import { type Catalog, FIRST_EFFORT, type ModelChoice, type Picks } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import type { Host } from '../host.ts'
import { withStandIn } from './stand-in.ts'

/** The main session's model, unless the user picked another beside a session of the same provider. */
export async function defaultModelFor(
  { host, settings }: Pick<Context, 'host' | 'settings'>,
  session: string,
  main: Timeline,
  picks: Picks = {},
): Promise<Pick<Catalog, 'defaultModel' | 'mainProvider'>> {
  const next = await host.nextModel(session, main.model)
  if (!next) return {}
  const picked = picks[next.provider]
  const model = (await ifListed(host, picked?.model)) ?? (await withStandIn(host, next))
  // A model that the host no longer knows fails its first question, with the provider's own words.
  const described = await host.describeModel(model).catch(() => undefined)
  const configured = settings.current.reasoningEffort
  const preferred = configured ? [configured] : [picked?.reasoningEffort, FIRST_EFFORT]
  const effort = [...preferred, next.reasoningEffort].find((wanted) =>
    described?.efforts.some(({ id }) => id === wanted),
  )
  return { defaultModel: effort ? { ...model, reasoningEffort: effort } : model, mainProvider: next.provider }
}

async function ifListed(host: Host, choice: ModelChoice | undefined): Promise<ModelChoice | undefined> {
  if (!choice) return undefined
  const isListed = (await host.models()).some((it) => it.provider === choice.provider && it.model === choice.model)
  return isListed ? choice : undefined
}
