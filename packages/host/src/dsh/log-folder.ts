import { basename, dirname } from 'node:path'
import { need } from './services.ts'
import type { Context, SessionHeader } from './types.ts'

/** The folder that holds one session's log and nothing else; undefined if DSH stores it another way. */
export async function logFolderOf(
  ctx: Context,
  session: Pick<SessionHeader, 'id' | 'cwd'>,
): Promise<string | undefined> {
  const logs = need(ctx, 'sessionPersistence', 'Finding a log')
  const location = (await logs.stat?.(session.id))?.location ?? logs.locate?.(session)
  const folder = dirname(location?.path ?? '')
  return location?.kind === 'jsonl' && basename(folder) === session.id ? folder : undefined
}

/** Where closing a session does not wait for its last writes, reading it does. */
export async function awaitLastWrites(ctx: Context, id: string): Promise<void> {
  await ctx
    .get('sessionPersistence')
    ?.inspect?.(id)
    .catch(() => undefined)
}
