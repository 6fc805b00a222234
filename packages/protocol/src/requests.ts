import * as v from 'valibot'
import { AlertRules } from './alert-rules.ts'
import type { Changes, CheckedWork, FileChange } from './change-views.ts'
import { Choices, Picks } from './choices.ts'
import { AssistantId, Name, SessionId, Uuid } from './ids.ts'
import { LIMITS } from './limits.ts'
import type { RunRecord } from './run-record.ts'
import type { MainStep, MissedCounts } from './run-views.ts'
import type { ChatSearch } from './search-views.ts'
import { SettingsPatch } from './settings.ts'
import { Topic } from './stream.ts'
import type { Catalog, Exchange, FileCandidate, HostCheck } from './views.ts'

const Count = v.pipe(v.number(), v.integer(), v.minValue(0))
const StepNumber = v.pipe(Count, v.minValue(1))
const ends = { from: StepNumber, to: StepNumber }
const inOrder = <Range extends { from: number; to: number }>() =>
  v.check<Range, string>(({ from, to }) => from <= to, 'A range cannot end before it starts')
const StepRange = v.pipe(v.object(ends), inOrder())
const Since = v.optional(v.union([v.picklist(['run', 'turn']), Count, StepRange]), 'run')

export const TextFile = v.object({ name: Name, text: v.pipe(v.string(), v.maxBytes(LIMITS.textFileBytes)) })
export type TextFile = v.InferOutput<typeof TextFile>

export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/webp', 'image/gif'] as const

/** `data` is base64. */
const ImageUpload = v.object({ name: Name, mediaType: v.picklist(IMAGE_TYPES), data: v.string() })
export type ImageUpload = v.InferOutput<typeof ImageUpload>

/** What a button's question is about: the steps that the user missed or picked, or a call that waits for them. */
export const Subject = v.union([
  v.pipe(v.object({ kind: v.picklist(['away', 'steps']), ...ends }), inOrder()),
  v.object({ kind: v.literal('request'), callId: v.optional(v.pipe(v.string(), v.maxLength(1000))) }),
])
export type Subject = v.InferOutput<typeof Subject>

const Question = v.object({
  /** Minted by the browser: sending the same question again never asks it twice. */
  id: Uuid,
  text: v.pipe(v.string(), v.maxLength(LIMITS.questionChars), v.regex(/\S/, 'the question is empty')),
  subject: v.optional(Subject),
  files: v.optional(v.pipe(v.array(TextFile), v.maxLength(LIMITS.attachments)), []),
  images: v.optional(v.pipe(v.array(ImageUpload), v.maxLength(LIMITS.attachments)), []),
})
export type Question = v.InferOutput<typeof Question>

const Title = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.titleChars))
const assistant = AssistantId

/** Every operation, posted as JSON to `api/side-assistant/<name>`. */
export const REQUESTS = {
  /** Replaces what one browser tab watches. Each topic that is new to the tab starts with a snapshot. */
  watch: v.object({
    stream: Uuid,
    tab: Uuid,
    topics: v.pipe(v.array(Topic), v.maxLength(LIMITS.topicsPerTab)),
  }),
  /** `create` comes with the first question, which is what brings the assistant into being. */
  ask: v.object({
    assistant,
    question: Question,
    create: v.optional(
      v.object({
        session: SessionId,
        temporary: v.optional(v.boolean()),
        title: v.optional(Title),
        ...Choices.entries,
        /** For want of a `model`. Only the host knows for sure which provider the session is on. */
        picks: v.optional(Picks),
      }),
    ),
  }),
  /** Answers a failed or stopped question again. */
  retry: v.object({ assistant, question: Name }),
  /** Removes a question that the model has not seen, or a Retry that waits. */
  withdraw: v.object({ assistant, question: Name }),
  /** Ends the answer and every background job, or else only `job`. */
  stop: v.object({ assistant, job: v.optional(Name) }),
  /** Refused as `busy` while the assistant answers, unless it `interrupts`: the answer then starts again as chosen. */
  choose: v.object({ assistant, ...Choices.entries, interrupts: v.optional(v.boolean()) }),
  rename: v.object({ assistant, title: Title }),
  markRead: v.object({ assistant }),
  /** Archiving stops the assistant and keeps its chat. */
  archive: v.object({ assistant, archived: v.boolean() }),
  erase: v.object({ assistant }),
  /** Which of these have been erased, so that a browser can drop what it keeps of them. */
  erased: v.object({
    chats: v.pipe(v.array(v.object({ assistant, session: SessionId })), v.maxLength(LIMITS.assistantsPerSession)),
  }),
  decide: v.object({ assistant, approval: Uuid, allow: v.boolean() }),
  /** The exchanges at the positions `from` up to, and without, `to`. */
  exchanges: v.object({ assistant, from: Count, to: Count }),
  /** A question of the chat with its files, to be changed and asked again. */
  question: v.object({ assistant, question: Name }),
  image: v.object({ assistant, attachmentId: Name }),
  /** Copies the chat into a new, ordinary session of the host's. */
  continueChat: v.object({ assistant }),
  searchChats: v.object({
    session: SessionId,
    query: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LIMITS.searchChars)),
  }),
  catalog: v.object({ session: SessionId, picks: v.optional(Picks) }),
  files: v.object({ session: SessionId, query: v.pipe(v.string(), v.maxLength(1000)) }),
  /** Which of these name a file in the session's workspace. */
  existingFiles: v.object({
    session: SessionId,
    paths: v.pipe(v.array(v.pipe(v.string(), v.maxLength(1000))), v.maxLength(LIMITS.pathsAtOnce)),
  }),
  preload: v.object({ session: SessionId }),
  countMissed: v.object({ session: SessionId, range: StepRange }),
  record: v.object({ session: SessionId, since: Since }),
  step: v.object({ session: SessionId, step: Count }),
  changedFiles: v.object({ session: SessionId, since: Since }),
  fileChanges: v.object({ session: SessionId, since: Since, path: v.string() }),
  evidence: v.object({ session: SessionId }),
  hostCheck: v.strictObject({}),
  alertRules: v.strictObject({}),
  saveAlertRules: AlertRules,
  /** Replaces all overrides. */
  saveSettings: v.object({ overrides: SettingsPatch }),
}

interface Replies {
  erased: string[]
  exchanges: Exchange[]
  continueChat: { session: string }
  searchChats: ChatSearch
  question: { text: string; files: TextFile[]; images: { attachmentId: string; name?: string }[] }
  /** `data` is base64. */
  image: { mediaType: string; data: string }
  catalog: Catalog
  countMissed: MissedCounts
  record: RunRecord
  step: MainStep
  changedFiles: Changes
  fileChanges: FileChange
  evidence: { work?: CheckedWork }
  hostCheck: HostCheck
  alertRules: AlertRules
  files: FileCandidate[]
  /** For each path, the file's from the workspace, or null. */
  existingFiles: (string | null)[]
}

export type Operation = keyof typeof REQUESTS
export type RequestInput<Op extends Operation> = v.InferInput<(typeof REQUESTS)[Op]>
export type RequestOf<Op extends Operation> = v.InferOutput<(typeof REQUESTS)[Op]>
// biome-ignore lint/suspicious/noConfusingVoidType: it is only ever what a promise resolves to
export type ReplyOf<Op extends Operation> = Op extends keyof Replies ? Replies[Op] : void
