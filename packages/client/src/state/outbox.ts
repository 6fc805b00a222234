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

const Letter = v.object({
  assistant: AssistantId,
  session: v.optional(SessionId),
  question: v.object({ id: Uuid, text: v.string(), subject: v.optional(Subject) }),
  attachments: v.optional(v.array(Attachment)),
  create: v.optional(Creation),
  order: v.number(),
  problem: v.optional(Problem),
})
export type Letter = v.InferOutput<typeof Letter>

/** Questions that the host has not accepted yet. One keeps its id, so sending it again never asks it twice. */
export function createOutbox($stream: ReadableAtom<string | undefined>, signal: AbortSignal) {
  const letters = stored('outbox', Letter, signal)
  const $letters = computed(letters.$all, (all) => Object.values(all).sort((a, b) => a.order - b.order))
  const $lastAccepted = atom<Letter | undefined>()
  const sending = new Map<string, { question: string; settled: Promise<unknown> }>()
  const amendments = createAmendments($stream, (assistant) => nextOf(assistant) !== undefined, signal)
  const of = (assistant: string) => $letters.get().filter((letter) => letter.assistant === assistant)

  /** One that is refused for what it holds waits for the user, and holds up no other. */
  const nextOf = (assistant: string) => of(assistant).find(({ problem }) => !problem || mayPass(problem))

  /** Tells whether the next may follow. */
  async function send(letter: Letter): Promise<boolean> {
    const { assistant, question, attachments = [], create } = letter
    letters.set(question.id, { ...letter, problem: undefined })
    try {
      // A question must not run with powers that the user has taken away.
      const unsaid = await amendments.send(assistant)
      if (unsaid) throw new Refusal(unsaid.code, unsaid.message, unsaid.reason)
      const uploads = await uploadsOf(attachments)
      await call('ask', { assistant, question: { ...question, ...uploads }, create }, { signal })
      $lastAccepted.set(letter)
      letters.set(question.id, undefined)
      discard(attachments)
      void amendments.send(assistant)
      return true
    } catch (error) {
      const [problem, waiting] = [problemOf(error), letters.get(question.id)]
      if (!signal.aborted && waiting) letters.set(question.id, { ...waiting, problem })
      return !signal.aborted && !mayPass(problem)
    } finally {
      sending.delete(assistant)
    }
  }

  /** Sends in order, and stops at the first that the host cannot take now. */
  async function flush(assistant: string) {
    const letter = nextOf(assistant)
    if (!letter || sending.has(assistant)) return
    const settled = send(letter)
    sending.set(assistant, { question: letter.question.id, settled })
    if (await settled) await flush(assistant)
  }

  function resume() {
    if (!$stream.get()) return
    for (const { assistant } of $letters.get()) {
      const problem = nextOf(assistant)?.problem
      if (!problem || problem.code === 'unavailable') void flush(assistant)
    }
  }

  onAbort(signal, $stream.listen(resume))
  // Another browser tab may have been closed in the middle of sending, and a stream can outlast a short outage.
  for (const type of ['focus', 'online']) addEventListener(type, resume, { signal })

  return {
    $letters,
    $lastAccepted,
    amendments,
    of,
    flush,
    /** Settles when the question that is on its way has arrived or failed. */
    inFlight: (assistant: string) => sending.get(assistant)?.settled,
    isInFlight: ({ assistant, question }: Letter) => sending.get(assistant)?.question === question.id,
    resend(letter: Letter) {
      letters.set(letter.question.id, { ...letter, problem: undefined })
      return flush(letter.assistant)
    },
    post(
      assistant: string,
      question: Omit<Letter['question'], 'id'>,
      create: Letter['create'],
      attachments?: Attachment[],
      session?: string,
    ): string {
      const id = newUuid()
      const order = ($letters.get().at(-1)?.order ?? 0) + 1
      letters.set(id, { assistant, session, question: { id, ...question }, attachments, create, order })
      void flush(assistant)
      return id
    },
    /** Waiting questions are created with what the user chose last, which may be what cures a refusal. */
    amend(assistant: string, create: Letter['create']) {
      for (const letter of of(assistant)) letters.set(letter.question.id, { ...letter, create })
    },
    remove: (question: string) => letters.set(question, undefined),
  }
}
