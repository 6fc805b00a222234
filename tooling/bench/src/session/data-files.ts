import { createHash } from 'node:crypto'
import { fill } from './generate.ts'
import type { Random } from './random.ts'

const digestOf = (algorithm: string, random: Random, encoding: 'hex' | 'base64') =>
  createHash(algorithm)
    .update(String(random.int(0, 2 ** 40)))
    .digest(encoding)

const uuidOf = (random: Random) => digestOf('md5', random, 'hex').replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-')

const versionOf = ({ int }: Random) => `${int(0, 20)}.${int(0, 40)}.${int(0, 99)}`

/** Files that an agent prints and nobody wrote: most of their words occur once. */
export const DATA_FILES: { path: string; separator: string; entry(random: Random): string }[] = [
  {
    path: 'pnpm-lock.yaml',
    separator: '\n',
    entry: (random) =>
      `  ${fill('{name}-{thing}', random)}@${versionOf(random)}:\n    resolution: {integrity: sha512-${digestOf('sha512', random, 'base64')}}`,
  },
  {
    path: 'data/orders.csv',
    separator: '\n',
    entry: (random) =>
      [
        uuidOf(random),
        random.int(1e9, 2e9),
        fill('{place}', random),
        random.int(1, 1e7) / 100,
        random.int(1e5, 1e8),
      ].join(),
  },
  {
    path: 'Cargo.lock',
    separator: '\n\n',
    entry: (random) =>
      `[[package]]\nname = "${fill('{thing}', random)}"\nversion = "${versionOf(random)}"\nchecksum = "${digestOf('sha256', random, 'hex')}"`,
  },
  {
    path: 'dist/app.min.js',
    separator: ';',
    entry(random) {
      const [a, b, c] = Array.from({ length: 3 }, () => `_${random.int(0, 60_000).toString(36)}`)
      return `function ${a}(e,t){return e.${b}?${c}(t,${random.int(0, 9999)}):t.${fill('{fn}', random)}||void 0}`
    },
  },
]
