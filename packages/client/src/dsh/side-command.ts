import type { App } from '../app.ts'
import type { Claimed, SessionRef } from './context.ts'
import type { Features } from './features.ts'

const NAME = 'side'

/** `/side` and `/side <question>` are claimed in the browser, so the main session never hears of them. */
export function addSideCommand({ offer }: Features, app: App): void {
  const claim = ({ sessionId }: SessionRef): Claimed => ({
    claim: {
      name: NAME,
      token: `/${NAME} `,
      hint: app.$text.get().commandHint,
      async submit(args) {
        const session = app.session(sessionId)
        const question = args.trim()
        session.openLatest((assistant) => question && session.ask(assistant, question))
        return { kind: 'success' }
      },
    },
  })
  const match = (session: SessionRef, line: string) =>
    line.trim().split(/\s/, 1)[0] === `/${NAME}` ? claim(session) : undefined

  offer('command', ['inputTriggers'], ([triggers], hold) =>
    hold(
      triggers.registerSource({
        trigger: '/',
        name: 'side-assistant',
        showGroupTitle: false,
        candidates: async (_, { query, position }) =>
          position === 'leading' && NAME.startsWith(query)
            ? [{ name: NAME, description: app.$text.get().command }]
            : [],
        onPick: ({ session }) => claim(session),
        matchSpace: match,
        matchEnter: async (session, line) => match(session, line),
      }),
    ),
  )
}
