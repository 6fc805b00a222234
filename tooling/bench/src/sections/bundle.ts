import { readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import type { Report } from '../report.ts'

const DIST = new URL('../../../../apps/plugin/dist/', import.meta.url)

function sizeOf(Script: string, path: string) {
  const script = readFileSync(new URL(path, DIST))
  return { Script, Bytes: script.length, 'With gzip': gzipSync(script).length }
}

/** The build fails if the first load is more than `client.cjs`. */
export function measureBundle(report: Report): void {
  const first = sizeOf('First load', 'client.cjs')
  const parts = readdirSync(new URL('parts', DIST)).map((file) =>
    sizeOf(file.replace(/(-[\w-]{8})+\.js$/, ''), `parts/${file}`),
  )
  report.atMost('First load, bytes of gzip', first['With gzip'], 90_000)
  report.table('Browser bundle', [first, ...parts])
}
