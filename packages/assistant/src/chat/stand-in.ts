import type { ModelChoice } from '@side-assistant/protocol'
import type { Context } from '../context.ts'
import type { Host } from '../host.ts'
import { sendsImages } from './images.ts'

const isSame = (a: ModelChoice, b: ModelChoice | undefined) => a.provider === b?.provider && a.model === b.model

/** The host's default is never retired: a user can configure one that its provider serves and does not list. */
const isRetired = async (host: Host, model: ModelChoice) =>
  !isSame(model, host.defaultModel()) && (await host.isUnlisted(model))

/** Always of the same provider, so that a session goes nowhere new: the host's default, or else the first that fits. */
async function standInFor(host: Host, retired: ModelChoice, needsImages: boolean): Promise<ModelChoice> {
  const fitting = (await host.models()).filter((it) => it.provider === retired.provider && (it.images || !needsImages))
  const option = fitting.find((it) => isSame(it, host.defaultModel())) ?? fitting[0]
  if (!option) return retired
  const reasoningEffort = option.efforts.find(({ id }) => id === retired.reasoningEffort)?.id
  return { provider: option.provider, model: option.model, reasoningEffort }
}

/** `model`, or another in its place if it has left the catalogue. */
export const withStandIn = async (host: Host, model: ModelChoice): Promise<ModelChoice> =>
  (await isRetired(host, model)) ? standInFor(host, model, false) : model

/** Moves an assistant off a model that has left the catalogue. The record's next write stores the move. */
export async function leaveRetiredModel(
  context: Pick<Context, 'host' | 'registry' | 'timelines'>,
  id: string,
): Promise<void> {
  const { host, registry } = context
  const retired = registry.peek(id)?.model
  if (!retired || !(await isRetired(host, retired))) return
  const model = await standInFor(host, retired, await sendsImages(context, id))
  await registry.amend(id, (record) => (record.model === retired ? { model } : {}))
}
