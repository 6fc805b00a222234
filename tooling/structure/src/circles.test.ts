import { globSync, readFileSync } from 'node:fs'
import { posix, resolve, sep } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const root = resolve(import.meta.dirname, '../../..')
const IS_TEST_CODE = /\.test\.tsx?$|(?:^|\/)testing\b/

type Import = [from: string, to: string]

/** Those of code and types, with paths from the package's `src`. */
function importsIn(source: string): Import[] {
  const cwd = resolve(root, source)
  const files = globSync('**/*.{ts,tsx}', { cwd }).map((file) => file.replaceAll(sep, '/'))
  return files
    .filter((file) => !IS_TEST_CODE.test(file))
    .flatMap((file) =>
      ts
        .preProcessFile(readFileSync(resolve(cwd, file), 'utf8'))
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.') && !fileName.endsWith('.css'))
        .map(({ fileName }): Import => [file, posix.join(posix.dirname(file), fileName)]),
    )
}

/** What is left when every import that leads nowhere, or that nothing leads to, has been taken away. */
function circlesIn(imports: Import[]): Import[] {
  const [starts, ends] = [new Set(imports.map(([from]) => from)), new Set(imports.map(([, to]) => to))]
  const left = imports.filter(([from, to]) => from !== to && ends.has(from) && starts.has(to))
  return left.length === imports.length ? left : circlesIn(left)
}

/** Each import as one between the two neighbours, files or folders, at which its paths part. */
const betweenNeighbours = (imports: Import[]) =>
  imports.map(([from, to]): Import => {
    const [start, end] = [from.split('/'), to.split('/')]
    const depth = start.findIndex((name, index) => name !== end[index]) + 1
    return [start.slice(0, depth).join('/'), end.slice(0, depth).join('/')]
  })

/** A folder imports only from those before it, as docs/architecture.md says. */
const ORDERS = {
  'packages/assistant/src':
    'pacing timelines state changes chat-log recovery briefing chat news views search operations',
  'packages/client/src': 'link text state views dsh',
  'packages/client/src/views': 'parts step run search news settings chat dock',
}

test.each(globSync('packages/*/src', { cwd: root }))('in %s, neither files nor folders import each other', (source) => {
  expect(circlesIn(betweenNeighbours(importsIn(source)))).toEqual([])
})

test.each(Object.entries(ORDERS))('in %s, a folder imports only from those before it', (source, names) => {
  const order = names.split(' ')
  const folders = globSync('*/', { cwd: resolve(root, source) }).filter((name) => !IS_TEST_CODE.test(name))
  expect(folders.sort()).toEqual(order.toSorted())
  const placeOf = (file: string) => order.indexOf(file.split('/')[0] ?? '')
  expect(importsIn(source).filter(([from, to]) => placeOf(from) >= 0 && placeOf(from) < placeOf(to))).toEqual([])
})

test('imports are read as paths from `src`, a type’s too', () => {
  expect(importsIn('packages/client/src')).toContainEqual(['state/session.ts', 'state/basics.ts'])
})

test.each(['', 'views/'])(
  'two folders in "%s" that import each other are found, with no file in a circle',
  (parent) => {
    const [chat, run] = [`${parent}chat`, `${parent}run`]
    const imports: Import[] = [
      ['index.ts', `${chat}/a.ts`],
      [`${chat}/a.ts`, `${run}/b.ts`],
      [`${run}/view/c.ts`, `${chat}/d.ts`],
    ]
    expect(circlesIn(imports)).toEqual([])
    expect(circlesIn(betweenNeighbours(imports))).toEqual([
      [chat, run],
      [run, chat],
    ])
  },
)
