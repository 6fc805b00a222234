import { messageOf } from '@side-assistant/protocol'
import { onAbort } from '../on-abort.ts'
import type { App } from '../state/app.ts'
import { askFromMain } from '../state/ask-from-main.ts'
import type { Claim, Context, OtherSource, SessionRef, TriggerMenu } from './context.ts'
import type { Features } from './features.ts'
import { glyph } from './glyph.ts'
import { filesOf, withFullMentions } from './side-contents.ts'

const NAME = 'side'
const SOURCE = 'side-assistant'
/** Chinese needs no space after a word. A longer name or a path goes on in Latin letters, digits or these signs. */
const COMMAND = /^\/(?:side|btw)(?![\p{Script=Latin}\d_/-]|[.:]\w)[:：,，]?/iu

/** The start of `line` that addresses the side chat, as it was typed. */
export const commandIn = (line: string): string | undefined => COMMAND.exec(line.trimStart())?.[0]
/** After DSH's commands and skills. */
const ORDER = 90

const tokenOf = (line: string) => line.trim().split(/\s/, 1)[0] ?? ''

/** A skill only has a row in the menu: its name goes to the main agent as text. */
async function isListedBy(sources: OtherSource[], session: SessionRef, name: string, signal: AbortSignal) {
  const request = { query: name, position: 'leading', signal } as const
  const lists = await Promise.allSettled(sources.map(async (source) => source.candidates(session, request)))
  return lists.some((list) => list.status === 'fulfilled' && list.value.some((row) => row.name === name))
}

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

  /** DSH takes `command` off the draft, and submits the rest. */
  const claim = (from: SessionRef, command = `/${NAME}`): Claim => ({
    name: NAME,
    token: `${command} `,
    hint: app.$text.get().commandHint,
    images: true,
    attachments: true,
    async submit(args, _scope, attached = []) {
      try {
        if (!isOnScreen(from)) throw new Error(app.$text.get().commandElsewhere)
        const question = withFullMentions(ctx, from, args).trim()
        await askFromMain(app, from.sessionId, question, filesOf(ctx, from, attached, app.$text.get()))
        return { kind: 'success' }
      } catch (error) {
        return { kind: 'error', text: messageOf(error) }
      }
    },
  })
  const match = (session: SessionRef, line: string) =>
    tokenOf(line) === `/${NAME}` ? { claim: claim(session) } : undefined

  /** Any other spelling is ours only if it is nobody else's. Those before us in `sources` have declined it already. */
  async function matchSpelling(
    sources: readonly OtherSource[],
    ...asked: Parameters<NonNullable<OtherSource['matchEnter']>>
  ) {
    const [session, line, signal] = asked
    const command = commandIn(line)
    if (!command) return undefined
    const slashes = sources.filter(({ trigger }) => trigger === '/')
    for (const later of slashes.slice(slashes.findIndex(({ name }) => name === SOURCE) + 1)) {
      const outcome = await later.matchEnter?.(...asked)
      if (outcome !== undefined) return outcome
    }
    const others = slashes.filter(({ name }) => name !== SOURCE)
    if (await isListedBy(others, session, tokenOf(line).slice(1), signal)) return undefined
    return { claim: claim(session, command) }
  }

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
          if (
            !scope ||
            !isOnScreen(session) ||
            request.position !== 'leading' ||
            !NAME.startsWith(request.query.toLowerCase())
          )
            return []
          await afterRowsAbove(triggers.sessionOf(scope).menu, request.signal)
          // 0.1.0-rc.8, whose requests lack `drilled`, takes only text for an icon.
          const face = 'drilled' in request && { icon, label: app.$label.get() }
          return [{ name: NAME, description: app.$text.get().command, ...face }]
        },
        onPick: ({ session }) => ({ claim: claim(session) }),
        matchSpace: match,
        matchEnter: async (session, line, ...rest) =>
          match(session, line) ?? matchSpelling(triggers.live?.sources ?? [], session, line, ...rest),
        matchClaim: async (session, token) => match(session, token)?.claim,
      }),
    ),
  )
}
