import { globSync, readFileSync } from 'node:fs'
import { posix, resolve, sep } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const root = resolve(import.meta.dirname, '../../..')
const IS_TEST_CODE = /\.test\.tsx?$|(?:^|\/)testing\b/

type Import = [from: string, to: string]

/** Those of types too, with paths from the package's `src`. */
function importsIn(source: string): Import[] {
  const cwd = resolve(root, source)
  const files = globSync('**/*.{ts,tsx}', { cwd }).map((file) => file.replaceAll(sep, '/'))
  return files
    .filter((file) => !IS_TEST_CODE.test(file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(resolve(cwd, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }): Import => [file, posix.join(posix.dirname(file), fileName)]),
    )
}

/** What is left when every import that leads nowhere, or that nothing leads to, has been taken away. */
function circlesIn(imports: Import[]): Import[] {
  const [starts, ends] = [new Set(imports.map(([from]) => from)), new Set(imports.map(([, to]) => to))]
  const left = imports.filter(([from, to]) => from !== to && ends.has(from) && starts.has(to))
  return left.length === imports.length ? left : circlesIn(left)
}

/** A file directly in `src` is a room of its own. */
const roomOf = (file: string) => file.split('/')[0] ?? file
const betweenRooms = (imports: Import[]) => imports.map(([from, to]): Import => [roomOf(from), roomOf(to)])

test.each(globSync('packages/*/src', { cwd: root }))('in %s, neither files nor folders import each other', (source) => {
  const imports = importsIn(source)
  expect(circlesIn(imports)).toEqual([])
  expect(circlesIn(betweenRooms(imports))).toEqual([])
})

test('imports are read as paths from `src`, a type’s too', () => {
  expect(importsIn('packages/client/src')).toContainEqual(['state/session.ts', 'state/basics.ts'])
})

test('two folders that import each other are found, though no file is in a circle', () => {
  const imports: Import[] = [
    ['index.ts', 'views/a.ts'],
    ['views/a.ts', 'state/b.ts'],
    ['state/c.ts', 'views/d.ts'],
  ]
  expect(circlesIn(imports)).toEqual([])
  expect(circlesIn(betweenRooms(imports))).toEqual([
    ['views', 'state'],
    ['state', 'views'],
  ])
})
