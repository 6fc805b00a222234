import { basename, dirname } from 'node:path'
import { need } from './services.ts'
import type { Context, SessionHeader } from './types.ts'

/** The folder that holds one session's log and nothing else; undefined if DSH stores it another way. */
export function logFolderOf(ctx: Context, session: Pick<SessionHeader, 'id' | 'cwd'>): string | undefined {
  const location = need(ctx, 'sessionPersistence', 'Finding a log').locate?.(session)
  const folder = dirname(location?.path ?? '')
  return location?.kind === 'jsonl' && basename(folder) === session.id ? folder : undefined
}

/** On rc.8, closing a session does not wait for its last writes, and reading it does. */
export async function awaitLastWrites(ctx: Context, id: string): Promise<void> {
  const logs = ctx.get('sessionPersistence')
  if (logs?.inspect) await logs.inspect(id).catch(() => undefined)
}
