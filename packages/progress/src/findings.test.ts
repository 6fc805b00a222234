import { expect, it } from 'vitest'
import { changedFiles, foldTimeline, openFailures } from './index.ts'
import { flat, step, tool } from './testing.ts'

const stepsOf = (...tools: ReturnType<typeof tool>[]) =>
  foldTimeline(
    flat(
      { kind: 'session', id: 's', format: 0, cwd: '/repo' },
      tools.map((records) => step(records)),
    ),
  ).steps

it('groups successful edits by file, with or without a logged diff', () => {
  const logged = { path: 'a.ts', oldText: 'x = 1', newText: 'x = 2' }
  const steps = stepsOf(
    tool('write', { file_path: '/repo/a.ts', content: 'x = 1' }, 'Created file', { diffs: [] }),
    tool('edit', { file_path: 'a.ts', old_string: '1', new_string: '2' }, '', { diffs: [logged] }),
    tool('edit', { file_path: 'refused.ts' }, 'Error', { isError: true }),
    tool('str_replace_editor', { command: 'view', path: 'seen.ts' }, ''),
    tool('str_replace_editor', { command: 'str_replace', path: './b.ts', old_str: 'o', new_str: 'n' }, ''),
  )
  expect(changedFiles(steps)).toEqual([
    { path: 'a.ts', steps: [1, 2], diffs: [{ path: 'a.ts', oldText: null, newText: 'x = 1' }, logged] },
    { path: 'b.ts', steps: [5], diffs: [{ path: 'b.ts', oldText: 'o', newText: 'n' }] },
  ])
})

it('closes a failure only when the same call succeeds later, however it is described', () => {
  const steps = stepsOf(
    tool('bash', { command: 'test', description: 'Run tests' }, '[exit code: 1]'),
    tool('bash', { command: 'lint' }, 'ok'),
    tool('bash', { command: 'lint' }, '[exit code: 1]'),
    tool('bash', { command: 'lint' }, '[exit code: 1]'),
    tool('bash', { command: 'lint', workdir: 'other' }, 'ok'),
    tool('bash', { description: 'Try again', command: 'test' }, 'ok'),
  )
  expect(openFailures(steps).map(({ step }) => step)).toEqual([4])
})
