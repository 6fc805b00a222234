import { existsSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { type Dsh, type Model, type Session, startDsh, startModel } from '@side-assistant/harness'
import { mainReply, scriptIsOver } from './main-agent.ts'
import { projectFiles, task } from './project.ts'
import { sideAnswer } from './side-answer.ts'

export interface DemoOptions {
  /** Holds the DSH home and the scratch project. */
  folder: string
  plugins: string[]
  /** Uses the real model, and leaves the first prompt to the user. */
  apiKey?: string
  /** The scripted main agent's pause between chunks. The default makes its job last about four minutes. */
  paceMs?: number
}

export interface Demo extends AsyncDisposable {
  /** Opens DSH on the demo's session. */
  url: string
  dsh: Dsh
  session: Session
}

const title = 'Scripted demo: the missing cent'
const landingPage = { id: 'demo-landing-page', name: pathToFileURL(join(import.meta.dirname, 'landing-page.ts')).href }

export async function startDemo({ folder, plugins, apiKey, paceMs = 140 }: DemoOptions): Promise<Demo> {
  await using stack = new AsyncDisposableStack()
  // Chats with the real model are kept from run to run; the script always starts over.
  const root = join(folder, apiKey ? 'real' : 'scripted')
  if (!apiKey) await rm(root, { recursive: true, force: true })

  const model = apiKey ? { apiKey } : stack.use(await startModel())
  const dsh = stack.use(
    await startDsh({ model, plugins, home: join(root, 'home'), patch: [{ insert: [landingPage] }] }),
  )
  const cwd = join(root, 'split-bill')
  const session = await dsh.createSession({ cwd, files: existsSync(cwd) ? {} : projectFiles })
  if ('url' in model) {
    script(model, session, paceMs)
    await session.prompt(task)
  }

  const running = stack.move()
  return { url: `${dsh.url}/demo#${session.id}`, dsh, session, [Symbol.asyncDispose]: () => running.disposeAsync() }
}

/** For a release whose API the scene cannot be set through: DSH as a new user gets it, with the plugin installed. */
export async function startBareDemo({ folder, plugins, apiKey }: DemoOptions): Promise<Omit<Demo, 'session'>> {
  await using stack = new AsyncDisposableStack()
  const model = apiKey ? { apiKey } : stack.use(await startModel())
  if ('url' in model) scriptReplies(model)
  const dsh = stack.use(await startDsh({ model, plugins, pristine: true, home: join(folder, 'bare', 'home') }))
  const running = stack.move()
  return { url: dsh.printedUrl(), dsh, [Symbol.asyncDispose]: () => running.disposeAsync() }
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
