import { hash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { mkdtempDisposable, readFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { CURRENT, type Dsh, type Model, packPlugin, startDsh, startModel } from '@side-assistant/harness'
import { DEFAULT_SETTINGS } from '@side-assistant/protocol'
import { name } from './replay-plugin.ts'

export interface Stage extends AsyncDisposable {
  dsh: Dsh
  /** Stands where the provider would, and holds each request until its reply has come. */
  relay: Model
  /** Tells one build of the plugin from another. */
  build: string
}

/** They would find no workspace, and could read the labels. */
const FILE_TOOLS = ['read', 'read_image', 'grep', 'glob', 'skill']

/** A real DSH with the plugin as it was last built. */
export async function startStage(): Promise<Stage> {
  await using packed = await mkdtempDisposable(join(tmpdir(), 'side-assistant-eval-'))
  await using stack = new AsyncDisposableStack()
  const plugin = await packPlugin(packed.path)
  const relay = stack.use(await startModel())
  const dsh = await startDsh({
    model: relay,
    release: CURRENT,
    plugins: [plugin],
    config: { denyTools: [...DEFAULT_SETTINGS.denyTools, ...FILE_TOOLS] },
    // DSH gives up on a request after five minutes and sends it again, while a person may still be reading.
    provider: { retryPolicy: { mode: 'normal', maxRetries: 10_000, backoff: { initialDelayMs: 5, maxDelayMs: 20 } } },
    patch: [{ insert: [{ id: name, name: import.meta.resolve('./replay-plugin.ts') }] }],
  })
  stack.use(dsh)
  // At once, or the batches would fail one question after another and tell their repliers that all is done.
  function interrupt(): void {
    void dsh.kill()
    rmSync(dirname(dsh.home), { recursive: true, force: true, maxRetries: 3 })
    process.exit(130)
  }
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, interrupt)
    stack.defer(() => void process.off(signal, interrupt))
  }
  const build = hash('sha256', await readFile(plugin)).slice(0, 8)
  const started = stack.move()
  return { dsh, relay, build, [Symbol.asyncDispose]: () => started.disposeAsync() }
}
