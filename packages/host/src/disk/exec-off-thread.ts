import type { ExecFileOptions } from 'node:child_process'
import { once } from 'node:events'
import { MessageChannel, Worker } from 'node:worker_threads'

const IDLE_MS = 60_000

/** As text, since the plugin is bundled into one file. A program's exit code tells why it stopped reading its input. */
const SOURCE = `
  const { execFile } = process.getBuiltinModule('node:child_process')
  process.getBuiltinModule('node:worker_threads').parentPort.on('message', ({ file, args, options, input, port }) => {
    const end = (error, output) => port.postMessage({ code: error ? (error.code ?? 'killed') : 0, output })
    try {
      execFile(file, args, { ...options, encoding: 'buffer' }, end).stdin?.on('error', () => {}).end(input)
    } catch (error) {
      end(error)
    }
  })`

interface Ending {
  /** The exit code, or why there is none. */
  code: number | string
  output?: Uint8Array
}

let thread: { worker: Worker; idle: NodeJS.Timeout; gone: AbortSignal } | undefined

function startThread() {
  const worker = new Worker(SOURCE, { eval: true, execArgv: [] })
  const life = new AbortController()
  function stop() {
    if (thread?.worker === worker) thread = undefined
    life.abort()
    void worker.terminate()
  }
  worker.on('error', stop).on('exit', stop).unref()
  return { worker, idle: setTimeout(stop, IDLE_MS).unref(), gone: life.signal }
}

/** Starting a process blocks its thread for milliseconds, and the host's thread is the main agent's too. */
export async function execOffThread(
  file: string,
  args: string[],
  options: ExecFileOptions,
  input?: string,
): Promise<Ending> {
  thread ??= startThread()
  thread.idle.refresh()
  const { port1, port2: port } = new MessageChannel()
  thread.worker.postMessage({ file, args, options, input, port }, [port])
  try {
    // A signal of its own, since Node warns of more than ten listeners on one.
    const [ending] = await once(port1, 'message', { signal: AbortSignal.any([thread.gone]) })
    return ending
  } finally {
    port1.close()
  }
}
