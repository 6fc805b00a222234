import { AssistantId, HistoryMode, ModelChoice, SessionId, Subject, TextFile } from '@side-assistant/protocol'
import * as v from 'valibot'
import { Access, Permission, StoredImage } from '../host-values.ts'

const Failure = v.object({ message: v.string(), code: v.optional(v.string()) })

const StoredAttempt = v.object({
  /** Also the id of its message in the log, which is how a restart tells whether the model got it. */
  id: v.string(),
  text: v.string(),
  subject: v.optional(Subject),
  files: v.array(TextFile),
  images: v.array(StoredImage),
  /** Not a new question, but another attempt at the one with this id. */
  retryOf: v.optional(v.string()),
  state: v.optional(v.picklist(['queued', 'running', 'stopped', 'failed'])),
  failure: v.optional(Failure),
})

export type Asked = Omit<v.InferOutput<typeof StoredAttempt>, 'state' | 'failure'>

/** One attempt at an answer, from its asking until its message is in the log on disk. */
export type Attempt = Asked &
  (
    | { state: 'queued' | 'running' | 'stopped'; failure?: undefined }
    | { state: 'failed'; failure: v.InferOutput<typeof Failure> }
  )

/** A file may have no `state`, and then tells a stop by its failure's code. */
const Attempt = v.pipe(
  StoredAttempt,
  v.transform(({ state, failure, ...asked }): Attempt => {
    if (failure)
      return failure.code === 'stopped' ? { ...asked, state: 'stopped' } : { ...asked, state: 'failed', failure }
    return { ...asked, state: state === undefined || state === 'failed' ? 'queued' : state }
  }),
)

export const imageIdsOf = (queue: Asked[]): string[] =>
  queue.flatMap(({ images }) => images.map(({ attachmentId }) => attachmentId))

/** What we store about one assistant. The chat itself is in the host's log. */
export const AssistantRecord = v.object({
  id: AssistantId,
  session: SessionId,
  /** The main session's workspace. */
  cwd: v.optional(v.string()),
  createdAt: v.number(),
  title: v.string(),
  temporary: v.optional(v.boolean()),
  archived: v.optional(v.boolean()),
  /** Written before anything is removed, so that the next start finishes what a crash interrupted. */
  erasing: v.optional(v.boolean()),
  /** Images that erasing has to find, though their question may be withdrawn and the log damaged or gone. */
  strayImages: v.optional(v.array(v.string())),
  unread: v.optional(v.boolean()),
  /** A question has reached its log, so a missing log has been lost. */
  logged: v.optional(v.boolean()),
  model: v.optional(ModelChoice),
  /** The main session's provider when the user last asked or chose a model. */
  mainProvider: v.optional(v.string()),
  history: v.optional(HistoryMode),
  /** Present with full tools. */
  access: v.optional(Access),
  /** What it had when full tools were last turned off. */
  lastPermission: v.optional(Permission),
  queue: v.array(Attempt),
  /** By question, of those that a button asked and that ended with no answer. The log does not have them. */
  subjects: v.optional(v.record(v.string(), Subject)),
})
export type AssistantRecord = v.InferOutput<typeof AssistantRecord>
