import { expect, it } from 'vitest'
import { editedPaths } from './index.ts'

const patch =
  '*** Begin Patch\r\n*** Update File: a.ts\r\n*** Move to: b c.ts\r\n+*** Add File: no\r\n*** Delete File: d.ts\r\n'

it.each([
  ['write', { file_path: 'a.ts' }, ['a.ts']],
  ['read', { file_path: 'a.ts' }, []],
  ['str_replace_editor', { command: 'insert', path: '/a.ts' }, ['/a.ts']],
  ['str_replace_editor', { command: 'view', path: '/a.ts' }, []],
  ['apply_patch', { input: patch }, ['a.ts', 'b c.ts', 'd.ts']],
])('%s with %j edits %j', (name, args, paths) => {
  expect(editedPaths({ name, arguments: JSON.stringify(args) })).toEqual(paths)
})
