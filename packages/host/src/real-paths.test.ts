import { win32 } from 'node:path'
import { expect, test, vi } from 'vitest'
import { isWithin, realPathsOf } from './real-paths.ts'

const windows = () => ({
  path: win32,
  realpath: vi.fn(async (path: string) => {
    if (path.endsWith('new.txt')) throw new Error('ENOENT')
    return path.replace('C:\\work\\junction', 'C:\\Users\\me')
  }),
})

test.each([
  ['src/a.ts', true],
  ['c:\\WORK\\new.txt', true],
  ['..data\\a', true],
  ['..\\work-old\\a', false],
  ['\\Users\\me\\a', false],
  ['D:\\work\\a', false],
  ['junction\\new.txt', false],
])('on Windows, %s is in C:\\work: %s', async (path, expected) => {
  const reals = await realPathsOf('C:\\work', path, windows())
  expect(reals.map((real) => isWithin('C:\\work', real, windows()))).toEqual([expected])
})

test('another machine’s share is not touched', async () => {
  const platform = windows()
  expect(await realPathsOf('C:\\work', '//server/share/a', platform)).toEqual(['\\\\server\\share\\a'])
  expect(platform.realpath).not.toHaveBeenCalled()
})
