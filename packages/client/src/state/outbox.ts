import { AssistantId, Choices, newUuid, Picks, Refusal, SessionId, Subject, Uuid } from '@side-assistant/protocol'
import { atom, computed, type ReadableAtom } from 'nanostores'
import * as v from 'valibot'
import { call, mayPass, Problem, problemOf } from '../link/call.ts'
import { onAbort } from '../on-abort.ts'
import { createAmendments } from './amendments.ts'
import { Attachment, discard, uploadsOf } from './attachments.ts'
import { stored } from './stored.ts'

const Creation = v.pipe(
  v.object({
    session: SessionId,
    title: v.optional(v.string()),
    temporary: v.optional(v.boolean()),
    ...Choices.entries,
    picks: v.optional(Picks),
  }),
  // One with no `picks` is from an earlier release, which copied the model from any other session.
  v.transform((create) => (create.picks ? create : { ...create, model: undefined })),
)

const OutboxEntry = v.object({
  assistant: AssistantId,
  session: v.optional(SessionId),
  question: v.object({ id: Uuid, text: v.string(), subject: v.optional(Subject) }),
  attachments: v.optional(v.array(Attachment)),
  create: v.optional(Creation),
  order: v.number(),
  problem: v.optional(Problem),
})
export type OutboxEntry = v.InferOutput<typeof OutboxEntry>

/** Questions that the host has not accepted yet. One keeps its id, so sending it again never asks it twice. */
export function createOutbox($stream: ReadableAtom<string | undefined>, signal: AbortSignal) {
  const entries = stored('outbox', OutboxEntry, signal)
  const $entries = computed(entries.$all, (all) => Object.values(all).sort((a, b) => a.order - b.order))
  const $lastAccepted = atom<OutboxEntry | undefined>()
  const sending = new Map<string, { question: string; settled: Promise<unknown> }>()
  const amendments = createAmendments($stream, (assistant) => nextOf(assistant) !== undefined, signal)
  const of = (assistant: string) => $entries.get().filter((entry) => entry.assistant === assistant)

  /** One that is refused for what it holds waits for the user, and holds up no other. */
  const nextOf = (assistant: string) => of(assistant).find(({ problem }) => !problem || mayPass(problem))

  /** Tells whether the next may follow. */
  async function send(entry: OutboxEntry): Promise<boolean> {
    const { assistant, question, attachments = [], create } = entry
    entries.set(question.id, { ...entry, problem: undefined })
    try {
      // A question must not run with powers that the user has taken away.
      const unsaid = await amendments.send(assistant)
      if (unsaid) throw new Refusal(unsaid.code, unsaid.message, unsaid.reason)
      const uploads = await uploadsOf(attachments)
      await call('ask', { assistant, question: { ...question, ...uploads }, create }, { signal })
      $lastAccepted.set(entry)
      entries.set(question.id, undefined)
      discard(attachments)
      void amendments.send(assistant)
      return true
    } catch (error) {
      const [problem, waiting] = [problemOf(error), entries.get(question.id)]
      if (!signal.aborted && waiting) entries.set(question.id, { ...waiting, problem })
      return !signal.aborted && !mayPass(problem)
    } finally {
      sending.delete(assistant)
    }
  }

  /** Sends in order, and stops at the first that the host cannot take now. */
  async function flush(assistant: string) {
    const entry = nextOf(assistant)
    if (!entry || sending.has(assistant)) return
    const settled = send(entry)
    sending.set(assistant, { question: entry.question.id, settled })
    if (await settled) await flush(assistant)
  }

  function resume() {
    if (!$stream.get()) return
    for (const { assistant } of $entries.get()) {
      const problem = nextOf(assistant)?.problem
      if (!problem || problem.code === 'unavailable') void flush(assistant)
    }
  }

  onAbort(signal, $stream.listen(resume))
  // Another browser tab may have been closed in the middle of sending, and a stream can outlast a short outage.
  for (const type of ['focus', 'online']) addEventListener(type, resume, { signal })

  return {
    $entries,
    $lastAccepted,
    amendments,
    of,
    flush,
    /** Settles when the question that is on its way has arrived or failed. */
    inFlight: (assistant: string) => sending.get(assistant)?.settled,
    isInFlight: ({ assistant, question }: OutboxEntry) => sending.get(assistant)?.question === question.id,
    resend(entry: OutboxEntry) {
      entries.set(entry.question.id, { ...entry, problem: undefined })
      return flush(entry.assistant)
    },
    post(
      assistant: string,
      question: Omit<OutboxEntry['question'], 'id'>,
      create: OutboxEntry['create'],
      attachments?: Attachment[],
      session?: string,
    ): string {
      const id = newUuid()
      const order = ($entries.get().at(-1)?.order ?? 0) + 1
      entries.set(id, { assistant, session, question: { id, ...question }, attachments, create, order })
      void flush(assistant)
      return id
    },
    /** Waiting questions are created with what the user chose last, which may be what cures a refusal. */
    amend(assistant: string, create: OutboxEntry['create']) {
      for (const entry of of(assistant)) entries.set(entry.question.id, { ...entry, create })
    },
    remove: (question: string) => entries.set(question, undefined),
  }
}
