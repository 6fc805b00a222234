import { mkdir, mkdtemp, realpath, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { installPlugin, managePlugins, startWeb, type WebProcess } from './cli.ts'
import { dshEnvironment, type Provider } from './environment.ts'
import { type Address, logIn } from './login.ts'
import { documentsRows, type PatchOptions, patchRows } from './patch.ts'
import { ensureProgram, RC8, type Release } from './program.ts'
import { withRc8Methods } from './rc8-methods.ts'
import { createRpc, type Rpc } from './rpc.ts'
import { createSession, listSessions, type Session, type SessionOptions, type SessionRow } from './session.ts'
import { storedFiles } from './stored-files.ts'

export interface DshOptions extends PatchOptions {
  model: Provider
  /** In place of the one that `DSH_BIN` or `DSH_RELEASE` names. */
  release?: Release
  /** Tarballs to install with `dsh plugin add`. */
  plugins?: string[]
  /** A home that outlives `close`; a scratch folder by default. Its `cordis.patch.yml` is overwritten. */
  home?: string
  /** Leaves DSH as a new user finds it, with no setting of ours and no call to its API, so that any release will do. */
  pristine?: boolean
}

export interface Dsh extends Address, AsyncDisposable {
  /** Its version, such as `0.2.1-rc.2`. */
  release: string
  /** The URL that DSH last printed, with its login token if it has one. */
  printedUrl(): string
  home: string
  rpc: Rpc
  /** All that DSH has printed, across restarts. */
  output(): string
  createSession(options?: SessionOptions): Promise<Session>
  /** Every session that the API lists. The sidebar hides those with `origin: 'subagent'`. */
  sessions(): Promise<SessionRow[]>
  /** The text of every file under the home, by relative path, with logs decompressed and installed code left out. */
  storedFiles(): Record<string, string>
  /** Runs `dsh plugin --profile web …` and gives its output. It takes effect at the next start. */
  plugin(...args: string[]): Promise<string>
  /** Rewrites `cordis.patch.yml`, which a running DSH applies soon after. */
  reconfigure(changes: PatchOptions): Promise<void>
  /** Settles when the current process has ended, for whatever reason. */
  exited(): Promise<unknown>
  /** SIGTERM. The files stay. */
  stop(): Promise<void>
  /** SIGKILL. The files stay. */
  kill(): Promise<void>
  /** Stops DSH if it is running, and starts it again on the same port and home. */
  restart(): Promise<void>
  /** Stops DSH and deletes its scratch folders. */
  close(): Promise<void>
}

const noticeRead = (release: string) =>
  release.startsWith('0.1.')
    ? { ns: 'ui-onboarding', patch: { welcomeNoticeVersion: '2026-08-13.1' } }
    : { ns: 'ui-settings-general', patch: { welcomeNoticeVersion: '2026-09-28.1' } }

export async function startDsh(options: DshOptions): Promise<Dsh> {
  const program = await ensureProgram(options.release)
  const { release } = program
  const scratch = await realpath(await mkdtemp(join(tmpdir(), 'side-assistant-')))
  const home = resolve(options.home ?? join(scratch, 'home'))
  const launch = { program, home, cwd: scratch, env: dshEnvironment(home, options.model) }
  let output = ''
  let web: WebProcess | undefined

  async function boot(port: string): Promise<string> {
    web = await startWeb(port, launch, (text) => {
      output += text
    })
    return web.url
  }
  async function reconfigure(changes: PatchOptions): Promise<void> {
    const draft = join(home, 'cordis.patch.draft')
    const rows = options.pristine ? [] : patchRows({ ...options, ...changes }, release, 'url' in options.model)
    // JSON is YAML.
    await writeFile(draft, JSON.stringify([...documentsRows(home, release), ...rows]))
    // In one step, or DSH's watcher may read half a file and overlook the rest.
    await rename(draft, join(home, 'cordis.patch.yml'))
  }
  const stop = async () => web?.end('SIGTERM')
  async function close(): Promise<void> {
    await stop()
    await rm(scratch, { recursive: true, force: true })
  }

  try {
    await mkdir(home, { recursive: true })
    await reconfigure({})
    for (const tarball of options.plugins ?? []) await installPlugin(tarball, launch)
    const printed = await boot('0')
    const url = new URL(printed).origin
    const cookie = options.pristine ? undefined : await logIn(printed)
    const rpc = release === RC8 ? createRpc({ url }) : withRc8Methods(createRpc({ url, cookie }))
    if (!options.pristine) await rpc('settings.update', noticeRead(release))
    return {
      release,
      url,
      cookie,
      printedUrl: () => web?.url ?? printed,
      home,
      rpc,
      output: () => output,
      createSession: async (session = {}) =>
        createSession(rpc, session.cwd ?? (await mkdtemp(join(scratch, 'project-'))), session),
      sessions: () => listSessions(rpc),
      storedFiles: () => storedFiles(home),
      plugin: (...args) => managePlugins(args, launch),
      reconfigure,
      exited: async () => web?.exited,
      stop,
      kill: async () => web?.end('SIGKILL'),
      async restart() {
        await stop()
        await boot(new URL(url).port)
      },
      close,
      [Symbol.asyncDispose]: close,
    }
  } catch (error) {
    await close()
    throw error
  }
}
