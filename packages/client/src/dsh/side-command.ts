import type { App } from '../app.ts'
import { onAbort } from '../on-abort.ts'
import type { Claim, Context, SessionRef, TriggerMenu } from './context.ts'
import type { Features } from './features.ts'
import { glyph } from './glyph.ts'

const NAME = 'side'
const SOURCE = 'side-assistant'
/** After DSH's commands and skills. */
const ORDER = 90

const isCommand = (line: string) => line.trim().split(/\s/, 1)[0] === `/${NAME}`

/** The menu highlights whichever source answers first, and Enter picks that. So ours waits for those above it. */
async function afterRowsAbove(menu: TriggerMenu, signal: AbortSignal): Promise<void> {
  const isNext = () =>
    (menu.getSnapshot().groups.find(({ status }) => status === 'pending')?.source ?? SOURCE) === SOURCE
  if (isNext()) return
  let stop = () => {}
  await new Promise<void>((resolve) => {
    stop = menu.subscribe(() => isNext() && resolve())
    onAbort(signal, resolve)
  })
  stop()
}

/** `/side` and `/side <question>` are claimed in the browser, so the main session never hears of them. */
export function addSideCommand(ctx: Context, { offer }: Features, app: App): void {
  const icon = glyph()
  /** DSH's sidebar can hold other sessions' composers, which have no panel beside them. */
  const isOnScreen = ({ sessionId }: SessionRef) => sessionId === app.shell.$session.get()

  const claim = (from: SessionRef): Claim => ({
    name: NAME,
    token: `/${NAME} `,
    hint: app.$text.get().commandHint,
    async submit(args) {
      if (!isOnScreen(from)) return { kind: 'error', text: app.$text.get().commandElsewhere }
      const session = app.session(from.sessionId)
      const question = args.trim()
      session.openLatest((assistant) => question && session.ask(assistant, question))
      return { kind: 'success' }
    },
  })
  const match = (session: SessionRef, line: string) => (isCommand(line) ? { claim: claim(session) } : undefined)

  // Sources are asked in the order in which they came. After `commandUi`, a bare `/side` is left to DSH's own side chat
  // where that is on. It takes no question, so one still comes here.
  offer('command', ['inputTriggers', 'commandUi'], ([triggers], hold) =>
    hold(
      triggers.registerSource({
        trigger: '/',
        name: SOURCE,
        order: ORDER,
        showGroupTitle: false,
        async candidates(session, request) {
          const scope = ctx.sessions.scope(session.sessionId)
          if (!scope || !isOnScreen(session) || request.position !== 'leading' || !NAME.startsWith(request.query))
            return []
          await afterRowsAbove(triggers.sessionOf(scope).menu, request.signal)
          // 0.1.0-rc.8, whose requests lack `drilled`, takes only text for an icon.
          const face = 'drilled' in request && { icon, label: app.$label.get() }
          return [{ name: NAME, description: app.$text.get().command, ...face }]
        },
        onPick: ({ session }) => ({ claim: claim(session) }),
        matchSpace: match,
        matchEnter: async (session, line) => match(session, line),
        matchClaim: async (session, token) => match(session, token)?.claim,
      }),
    ),
  )
}
