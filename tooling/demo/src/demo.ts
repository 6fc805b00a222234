import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  type Dsh,
  type DshOptions,
  ensureProgram,
  type Model,
  RC8,
  type Release,
  type Session,
  startDsh,
  startModel,
} from '@side-assistant/harness'
import { mainReply, scriptIsOver } from './main-agent.ts'
import { projectFiles, task } from './project.ts'
import { sideAnswer } from './side-answer.ts'

export interface DemoOptions {
  /** Holds the DSH home and the scratch project. */
  folder: string
  plugins: string[]
  /** A model in place of the script. The first prompt is then left to the user, and chats are kept from run to run. */
  provider?: DshOptions['model']
  /** In place of the one that `DSH_BIN` or `DSH_RELEASE` names. */
  release?: Release
  /** The scripted main agent's pause between chunks. The default makes its job last about four minutes. */
  paceMs?: number
}

export interface Demo extends AsyncDisposable {
  /** Logs in, and opens DSH on the demo's session. */
  url: string
  dsh: Dsh
  session: Session
}

const title = 'Scripted demo: the missing cent'
const landingPage = { id: 'demo-landing-page', name: pathToFileURL(join(import.meta.dirname, 'landing-page.ts')).href }

export async function startDemo({ folder, plugins, provider, release, paceMs = 140 }: DemoOptions): Promise<Demo> {
  await using stack = new AsyncDisposableStack()
  const root = join(folder, provider ? 'real' : 'scripted')
  if (!provider) await rm(root, { recursive: true, force: true })

  const scripted = stack.use(await startModel())
  const home = await homeIn(root, release)
  const patch = [{ insert: [landingPage] }]
  const dsh = stack.use(await startDsh({ model: provider ?? scripted, plugins, release, home, patch }))
  const cwd = join(root, 'split-bill')
  const session = await dsh.createSession({ cwd, files: existsSync(cwd) ? {} : projectFiles })
  if (!provider) {
    script(scripted, session, paceMs)
    await session.prompt(task)
  }

  const url = `${dsh.url}/demo${new URL(dsh.printedUrl()).search}#${session.id}`
  const running = stack.move()
  return { url, dsh, session, [Symbol.asyncDispose]: () => running.disposeAsync() }
}

/** For a release whose API the scene cannot be set through: DSH as a new user gets it, with the plugin installed. */
export async function startBareDemo({
  folder,
  plugins,
  provider,
  release,
}: DemoOptions): Promise<Omit<Demo, 'session'>> {
  await using stack = new AsyncDisposableStack()
  const scripted = stack.use(await startModel())
  scriptReplies(scripted)
  const home = await homeIn(join(folder, 'bare'), release)
  const dsh = stack.use(await startDsh({ model: provider ?? scripted, plugins, release, home, pristine: true }))
  const running = stack.move()
  return { url: dsh.printedUrl(), dsh, [Symbol.asyncDispose]: () => running.disposeAsync() }
}

/** One for each release, since a later DSH moves a home to formats that an earlier one cannot read. */
async function homeIn(root: string, wanted?: Release): Promise<string> {
  const { release } = await ensureProgram(wanted)
  return join(root, release === RC8 ? 'home' : `home-${encodeURIComponent(release)}`)
}

function script(model: Model, session: Session, paceMs: number): void {
  scriptReplies(model, session)
  model.always(session.id, (request) => ({ ...mainReply(request), chunkSize: 3, paceMs }))
}

function scriptReplies(model: Model, session?: Session): void {
  model.always('main', scriptIsOver)
  model.always('side', ({ messages }) => ({
    text: sideAnswer(messages.filter(({ role }) => role === 'user').map(({ text }) => text)),
    chunkSize: 6,
    paceMs: 20,
  }))
  model.always(
    ({ purpose }) => purpose === 'title',
    ({ sessionId }) => (sessionId === session?.id ? title : 'Scripted demo'),
  )
}
