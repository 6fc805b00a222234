import { expect, test } from 'vitest'
import { createPathMatcher } from './path-matcher.ts'

test.each([
  ['migrations/**', 'migrations/2/.up.sql', true],
  ['migrations/**', 'db/migrations/1.sql', false],
  ['migrations', 'db/migrations/1.sql', true],
  ['./db', 'db/a', true],
  ['*.yml', '.github/ci.YML', true],
  ['*.sql !seed.sql', 'db/seed.sql', false],
  ['app/(auth)/\\[id\\]/**', 'app/(auth)/[id]/page.tsx', true],
  ['/home/src/app/db/**', 'db/a', true],
  ['app/[id]/**', 'app/[id]/page.tsx', true],
  ['*.[ch]', 'a.c', true],
  ['./home/**', 'a.ts', false],
  ['/etc/**', '/etc/hosts', true],
  ['src', 'a.ts', false],
  ['src', '/home/src/other/a.ts', false],
  ['src', '.', false],
])('%s against %s is %s', (patterns, path, isMatch) => {
  expect(createPathMatcher(patterns.split(' '), '/home/src/app')(path)).toBe(isMatch)
})
