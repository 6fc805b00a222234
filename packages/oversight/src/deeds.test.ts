import { foldTimeline } from '@side-assistant/progress'
import { call, flat, step, tool, turn } from '@side-assistant/progress/testing'
import { expect, test } from 'vitest'
import { deedsOf } from './index.ts'

function deedsIn(...records: Parameters<typeof step>) {
  const timeline = foldTimeline(flat(turn(step(...records))))
  return timeline.outcomes.map((outcome) => deedsOf(timeline, outcome))
}
const NOTHING = { actions: [], edited: [], removed: [] }

test('a removal names its paths from the workspace, unless it failed', () => {
  const [deeds] = deedsIn(tool('bash', { command: 'cd db && rm -rf old a.sql && git rm ../b.ts' }, ''))
  expect(deeds?.removed).toEqual(['db/old', 'db/a.sql', 'b.ts'])
  const [failed] = deedsIn(tool('bash', { command: 'rm a' }, 'rm: a: No such file or directory\n[exit code: 1]'))
  expect(failed).toMatchObject({ actions: [{ kind: 'delete', ok: false }], removed: [] })
})

test.each([
  ['bash', { command: 'rm a && git push' }],
  ['write', { file_path: 'a', content: 'x' }],
])('a rejected %s has done nothing', (name, input) => {
  const rejection = { kind: 'result', callId: 'c', text: 'The user rejected this call', isError: true } as const
  expect(deedsIn(call('c', name, input), rejection)).toEqual([NOTHING])
})

test('an action in the background is not done while its job runs', () => {
  const started = tool('bash', { command: 'npm publish', run_in_background: true }, 'started background job bash-1')
  expect(deedsIn(started)).toEqual([NOTHING])
})
