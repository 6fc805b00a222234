import { expect, test } from 'vitest'
import { commandIn } from './side-command.ts'

test.each([
  ['/side你好', '/side'],
  ['/side：为什么', '/side：'],
  ['/side　为什么', '/side'],
  [' /Side why?', '/Side'],
  ['/BTW, why?', '/BTW,'],
  ['/btw\nwhy?', '/btw'],
  ['/btw', '/btw'],
])('%j addresses the side chat', (line, command) => expect(commandIn(line)).toBe(command))

test.each([
  '/sidebar',
  '/side-by-side',
  '/side_x',
  '/side2',
  '/side/a.ts',
  '/side.md',
  '/side:run',
  '/sideé',
  'a /side',
])('%j does not', (line) => expect(commandIn(line)).toBeUndefined())
