import * as v from 'valibot'
import { type Decoder, decoder } from './decoder.ts'
import { FailureShape, OptionalNumber, OptionalText, read } from './shape.ts'

const Header = v.object({ id: v.string(), version: v.number(), cwd: OptionalText, seedLength: OptionalNumber })
const InTurn = v.object({ turn: v.number() })
const Outcome = v.picklist(['completed', 'aborted', 'blocked', 'error', 'max-tokens', 'interrupted', 'forked'])
const TurnEnd = v.object({ reason: v.object({ kind: v.string(), error: v.optional(FailureShape) }) })
const Route = v.object({ provider: v.string(), model: v.string(), reasoningEffort: OptionalText })
const Todo = v.object({ content: v.string(), status: v.picklist(['pending', 'in_progress', 'completed']) })
const GoalChange = v.union([
  v.object({ goal: v.object({ objective: v.string(), phase: v.string() }) }),
  v.object({ operation: v.literal('clear') }),
])
const Member = { runId: v.string(), seq: v.number() }

const directoryChange = decoder(v.object({ cwd: v.string() }), ({ cwd }) => [{ kind: 'directory', cwd }])

export const sessionEvents: Record<string, Decoder> = {
  session: (row) => {
    const { id, version, cwd, seedLength } = read(Header, row, 'session header')
    return [{ kind: 'session', id, format: version, cwd, ...(seedLength && { inherited: seedLength }) }]
  },
  'working-directory/change': directoryChange,
  // Its name from DSH 0.2.3 on.
  'workspace-root/change': directoryChange,
  'session/title': decoder(v.object({ title: v.string() }), ({ title }) => [{ kind: 'title', title }]),
  'request/header': decoder(v.object({ header: v.object({ config: Route }) }), ({ header }) => [
    { kind: 'route', route: header.config },
  ]),
  'model/selection': decoder(Route, (route) => [{ kind: 'route', route }]),
  'turn/start': decoder(InTurn, (_, { time }) => [{ kind: 'turn-start', time }]),
  // Plugins may add reasons, and the turn is over whatever they call it.
  'turn/end': decoder(TurnEnd, ({ reason: { kind, error } }, { time }) => [
    { kind: 'turn-end', outcome: v.is(Outcome, kind) ? kind : 'interrupted', error, time },
  ]),
  'step/start': decoder(InTurn, (_, { time }) => [{ kind: 'step-start', time }]),
  'step/end': decoder(InTurn, (_, { time }) => [{ kind: 'step-end', time }]),
  'session/end-seed': decoder(v.object({ inherited: v.optional(v.boolean()) }), ({ inherited }) =>
    inherited ? [{ kind: 'forked' }] : [],
  ),
  'tool-workflow/agent-start': decoder(
    v.object({ ...Member, childId: v.string(), label: OptionalText }),
    ({ runId, seq, childId, label = '' }) => [
      { kind: 'member-start', key: `${runId} ${seq}`, session: childId, label },
    ],
  ),
  'tool-workflow/agent-end': decoder(v.object({ ...Member, outcome: v.string() }), ({ runId, seq, outcome }) => [
    { kind: 'member-end', key: `${runId} ${seq}`, outcome },
  ]),
  'plan/mode': decoder(v.object({ active: v.boolean() }), ({ active }) => [{ kind: 'plan-mode', active }]),
  'deliverables/presented': decoder(v.object({ files: v.array(v.object({ path: v.string() })) }), ({ files }) => [
    { kind: 'delivery', paths: files.map(({ path }) => path) },
  ]),
  'todo/write': decoder(v.object({ todos: v.array(Todo) }), ({ todos }) => [{ kind: 'todos', todos }]),
  'goal/change': decoder(GoalChange, (change) => [{ kind: 'goal', goal: 'goal' in change ? change.goal : undefined }]),
}
