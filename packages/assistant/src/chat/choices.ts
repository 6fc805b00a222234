import {
  type Choices,
  FITS_ANY_MODEL_CHARS,
  leavesRoom,
  type ModelChoice,
  messageOf,
  Refusal,
} from '@side-assistant/protocol'
import type { Host } from '../host.ts'
import type { AssistantRecord } from '../state/assistant-record.ts'
import { resolveAccess } from './access.ts'

/** A text-only model would answer without having seen the image. */
export async function requireImageSupport(host: Host, model: ModelChoice | undefined): Promise<void> {
  if (model && (await describe(host, model)).images) return
  throw new Refusal('images-unsupported', `${model?.model ?? 'The model'} does not take images`)
}

/** DSH would compact the whole chat to make room, and then fail all the same. */
export async function requireRoom(host: Host, model: ModelChoice | undefined, texts: string[]): Promise<void> {
  const text = texts.join('')
  if (!model || text.length < FITS_ANY_MODEL_CHARS) return
  if (leavesRoom(text, (await describe(host, model)).contextTokens)) return
  throw new Refusal(
    'too-large',
    `The question and its files would fill over half of the context of ${model.model}`,
    'no-room',
  )
}

/** Checks the user's choices against the host, and gives the changes that they make to the record. */
export async function resolveChoices(
  host: Host,
  record: Pick<AssistantRecord, 'session' | 'access' | 'lastPermission'>,
  { model, history, fullTools, permission }: Choices,
): Promise<Partial<AssistantRecord>> {
  if (model) {
    const { efforts } = await describe(host, model)
    if (model.reasoningEffort && !efforts.some(({ id }) => id === model.reasoningEffort)) {
      throw new Refusal('bad-request', `${model.model} has no effort "${model.reasoningEffort}"`, 'model-gone')
    }
  }
  const granted = await resolveAccess(host, record, { fullTools, permission })
  return { ...(model && { model }), ...(history && { history }), ...granted }
}

const describe = (host: Host, model: ModelChoice) =>
  host.describeModel(model).catch((error) => {
    throw new Refusal('bad-request', `model: ${messageOf(error)}`, 'model-gone')
  })
