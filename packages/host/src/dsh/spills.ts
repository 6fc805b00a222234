import { hash } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { findOwnPaths } from '../find-paths.ts'
import { isSideChat } from './lineage.ts'
import { loggedSpills } from './logged-spills.ts'
import { ifWorking } from './services.ts'
import type { Context, Subprocess } from './types.ts'
import { wrapMethod } from './wrap-method.ts'

/**
 * DSH spills a command's long output to a file that names no session. The log lacks the files of stopped
 * commands and of jobs that were never read, so each of ours gets an empty neighbour, `<file>.<chat>`.
 */
export function markSpills(ctx: Context): void {
  ctx.inject(['subprocess'], (scope) => {
    ifWorking(scope, 'subprocess', (subprocess) =>
      wrapMethod(
        scope,
        subprocess,
        'spawn',
        (spawn) =>
          function (this: unknown, ...args) {
            const command = spawn.apply(this, args)
            const header = ifWorking(scope, 'agents', (agents) => agents.currentInitiator()?.session.header)
            if (header && isSideChat(header)) markUntilDone(command, header.id)
            return command
          },
      ),
    )
  })
}

/** Also while it runs, since the host may be killed before it ends. */
const LOOK_MS = 1000

function markUntilDone(command: Subprocess, chat: string): void {
  function mark() {
    try {
      for (const stream of Object.values(command.collected)) {
        const { spillPath } = stream?.readFrom(Number.MAX_SAFE_INTEGER) ?? {}
        if (spillPath) writeFileSync(`${spillPath}.${chat}`, '')
      }
    } catch {
      // The disk is full or the folder has been cleared, and the command must not fail for it.
    }
  }
  const timer = setInterval(mark, LOOK_MS).unref()
  function finish() {
    clearInterval(timer)
    mark()
  }
  command.done.then(finish, finish)
}

export const spillFolderOf = (session: string) => `session-${hash('sha256', session).slice(0, 12)}`

/** Removes the output that DSH has spilled for a chat, in this run or an earlier one. */
export async function eraseSpills(ctx: Context, chat: string): Promise<void> {
  const configured = ifWorking(ctx, 'spillStore', ({ root }) => root)
  const roots = [...(await findOwnPaths(tmpdir(), 'dsh-spill-*')), ...(configured ? [configured] : [])]
  const folder = spillFolderOf(chat)
  for (const root of roots) {
    for (const path of await findOwnPaths(root, folder)) await rm(path, { recursive: true, force: true })
  }
  // These may have no mark: an older version wrote none, and a full disk takes none.
  for (const path of await loggedSpills(ctx, chat).catch(() => [])) await rm(path, { force: true })
  for (const mark of await findOwnPaths(tmpdir(), `dsh-subprocess-*/*.${chat}`)) {
    await rm(mark.slice(0, -`.${chat}`.length), { force: true })
    await rm(mark, { force: true })
  }
}
