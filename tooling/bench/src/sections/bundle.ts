import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import type { Report } from '../report.ts'

export function measureBundle(report: Report): void {
  const bundle = readFileSync(new URL('../../../../apps/plugin/dist/client.cjs', import.meta.url))
  const gzipped = gzipSync(bundle).length
  report.atMost('Browser bundle, bytes of gzip', gzipped, 90_000)
  report.table('Browser bundle', [{ Bytes: bundle.length, 'With gzip': gzipped }])
}
