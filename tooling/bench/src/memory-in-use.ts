import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

/** In bytes, after a full collection. */
export function memoryInUse(): number {
  // DSH is not started with this flag.
  setFlagsFromString('--expose-gc')
  // The second waits for the first to free its buffers.
  runInNewContext('gc(); gc()')
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}
