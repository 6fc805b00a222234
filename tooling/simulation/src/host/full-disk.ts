import { execFileSync } from 'node:child_process'
import { DISK_PATHS } from '../options.ts'
import type { Context } from './types.ts'

export const inject = ['webServer']

function limitFileSize(bytes: string): void {
  // A refused write comes with this signal, on which a library would end the process. A full disk sends none.
  const listeners = process.listeners('SIGXFSZ')
  process.on('SIGXFSZ', () => {})
  for (const listener of listeners) process.off('SIGXFSZ', listener)
  execFileSync('prlimit', ['--pid', String(process.pid), `--fsize=${bytes}:`])
}

/** A DSH plugin that has Linux refuse every byte that this one process writes to a file, until it is told to stop. */
export function apply(ctx: Context): void {
  for (const [path, bytes] of [
    [DISK_PATHS.fill, '0'],
    [DISK_PATHS.free, 'unlimited'],
  ] as const) {
    ctx.effect(() =>
      ctx.get('webServer').register({
        kind: 'exact',
        path,
        handler(_, response) {
          limitFileSize(bytes)
          response.end('')
        },
      }),
    )
  }
}
