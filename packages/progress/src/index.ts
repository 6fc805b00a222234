export type { Failure, FileDiff, Goal, ImageRef, ModelRoute, Todo, TurnOutcome, Usage } from '@side-assistant/records'
export { describeCall, optionsOf } from './arguments.ts'
export { type ChangedFile, changedFiles } from './changed-files.ts'
export { conclusionOf, substanceOf } from './conclusion.ts'
export { editedPaths } from './edited-paths.ts'
export { activityOf, applyRecord, createTimeline, foldTimeline } from './fold.ts'
export { isBoilerplate, isSummary, isUsers } from './input-kinds.ts'
export { type OpenFailure, openFailures } from './open-failures.ts'
export { pathFrom } from './paths.ts'
export { readCall } from './read-call.ts'
export { outcomeOf, renderCall } from './render-calls.ts'
export { renderStep } from './render-step.ts'
export { isCourtesy, sentencesOf } from './sentences.ts'
export { shareBudget } from './share-budget.ts'
export { atOnce, type Sliced } from './sliced.ts'
export { clipEnd, clipMiddle, clipStart, oneLine, withoutFences } from './text.ts'
export type {
  Call,
  CallKind,
  CallResult,
  CallState,
  Input,
  Job,
  Outcome,
  Step,
  Subagent,
  Timeline,
  Turn,
  Wait,
} from './timeline.ts'
