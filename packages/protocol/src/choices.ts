import * as v from 'valibot'
import { Name } from './ids.ts'
import { HistoryMode } from './settings.ts'

export const ModelChoice = v.object({ provider: Name, model: Name, reasoningEffort: v.optional(Name) })
export type ModelChoice = v.InferOutput<typeof ModelChoice>

/** What the user last picked in a side chat, by the provider that its main session was on. */
export const Picks = v.record(
  Name,
  v.object({ model: v.optional(v.omit(ModelChoice, ['reasoningEffort'])), reasoningEffort: v.optional(Name) }),
)
export type Picks = v.InferOutput<typeof Picks>

/** What the user can choose for one assistant. A key left out stays as it is. */
export const Choices = v.object({
  model: v.optional(ModelChoice),
  history: v.optional(HistoryMode),
  /** Turning this on takes the main session's preset and permissions, short of full access and of a stricter choice. */
  fullTools: v.optional(v.boolean()),
  /** The id of a permission preset. Only with full tools. */
  permission: v.optional(Name),
})
export type Choices = v.InferOutput<typeof Choices>
