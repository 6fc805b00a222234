import type { Context } from './context.ts'

/** The page hears of a new session by a channel of DSH's own, and refuses to open one before that. */
const LISTED_WITHIN_MS = 5000

/** Puts a session on screen. False if DSH does not list it in time, or cannot go there. */
export async function openSession(ctx: Context, session: string): Promise<boolean> {
  const { list } = ctx.sessions
  const isListed = () => list.getSnapshot().byId?.[session] !== undefined
  if (!isListed()) {
    let stop = () => {}
    await new Promise<void>((resolve) => {
      stop = list.subscribe(() => isListed() && resolve())
      setTimeout(resolve, LISTED_WITHIN_MS)
    })
    stop()
  }
  const workspace = ctx.get('uiWorkspace')
  const open = workspace?.openSession?.bind(workspace) ?? ctx.sessions.open?.bind(ctx.sessions)
  if (!open || !isListed()) return false
  open(session)
  return true
}
