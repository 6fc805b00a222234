import { globSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const root = resolve(import.meta.dirname, '../../..')

/** Which of our packages the source of each may import. */
const MAY_IMPORT: Record<string, string[]> = {
  'apps/plugin': ['host', 'assistant', 'client'],
  'packages/host': ['assistant', 'protocol', 'records'],
  'packages/assistant': ['secrets', 'briefing', 'recall', 'oversight', 'progress', 'records', 'protocol'],
  'packages/briefing': ['secrets', 'summary', 'recall', 'oversight', 'progress'],
  'packages/oversight': ['progress'],
  'packages/summary': ['oversight', 'progress'],
  'packages/recall': ['progress'],
  'packages/progress': ['records'],
  'packages/client': ['secrets', 'markdown', 'address', 'progress', 'protocol'],
  'packages/records': [],
  'packages/address': [],
  'packages/secrets': [],
  'packages/markdown': [],
  'packages/protocol': ['oversight'],
}

const IS_TEST_CODE = /\.test\.tsx?$|\/(?:testing|journeys)\b/

function isAllowed(folder: string, file: string, specifier: string): boolean {
  const [, ours] = /^@side-assistant\/([^/]+)/.exec(specifier) ?? []
  if (ours) return MAY_IMPORT[folder]?.includes(ours) ?? false
  if (specifier.startsWith('.')) return resolve(root, dirname(file), specifier).startsWith(join(root, folder) + sep)
  if (specifier.startsWith('node:')) return folder === 'packages/host'
  if (specifier === 'react') return file.startsWith('packages/client/src/dsh/')
  return !specifier.startsWith('@deepseek-ai/')
}

test('every package has a rule', () => {
  const folders = ['apps', 'packages'].flatMap((top) => readdirSync(join(root, top)).map((name) => `${top}/${name}`))
  expect(folders.sort()).toEqual(Object.keys(MAY_IMPORT).sort())
})

test.each(Object.keys(MAY_IMPORT))('%s imports only what it may', (folder) => {
  const files = globSync(`${folder}/src/**/*.{ts,tsx}`, { cwd: root })
    .map((file) => file.replaceAll(sep, '/'))
    .filter((file) => !IS_TEST_CODE.test(file))
  const offences = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(join(root, file), 'utf8'))
      .importedFiles.filter(({ fileName }) => !isAllowed(folder, file, fileName))
      .map(({ fileName }) => `${file} imports ${fileName}`),
  )
  expect(files).not.toEqual([])
  expect(offences).toEqual([])
})

test.each([
  ['packages/records', '@side-assistant/progress'],
  ['packages/summary', 'node:fs'],
  ['packages/client', 'react'],
  ['packages/host', '@deepseek-ai/cordis'],
  ['packages/client', '../../host/src/index.ts'],
])('%s importing %s would be an offence', (folder, specifier) => {
  expect(isAllowed(folder, `${folder}/src/index.ts`, specifier)).toBe(false)
})
