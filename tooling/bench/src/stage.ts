import { type Dsh, launchBrowser, type Model, packPlugin, startDsh, startModel } from '@side-assistant/harness'
import type { Browser } from 'playwright-core'
import { probeRow } from './host/probe.ts'

export interface Stage {
  model: Model
  dsh: Dsh
}

let plugin: Promise<string> | undefined

/** Runs `measure` on a real DSH of its own, with the packed plugin and a scripted model. */
export async function onStage<Result>(
  measure: (stage: Stage) => Promise<Result>,
  { installed = true, heapMb }: { installed?: boolean; heapMb?: number } = {},
): Promise<Result> {
  plugin ??= packPlugin()
  await using model = await startModel()
  const options = { model, plugins: installed ? [await plugin] : [], patch: [probeRow] }
  await using dsh = await withHeap(heapMb, () => startDsh(options))
  return await measure({ model, dsh })
}

/** DSH takes its environment from ours as it is started, and keeps that for its restarts. */
async function withHeap(megabytes: number | undefined, start: () => Promise<Dsh>): Promise<Dsh> {
  const { NODE_OPTIONS = '' } = process.env
  if (megabytes) process.env.NODE_OPTIONS = `${NODE_OPTIONS} --max-old-space-size=${megabytes}`
  try {
    return await start()
  } finally {
    process.env.NODE_OPTIONS = NODE_OPTIONS
  }
}

export async function inBrowser<Result>(measure: (stage: Stage, browser: Browser) => Promise<Result>): Promise<Result> {
  await using browser = await launchBrowser()
  return await onStage((stage) => measure(stage, browser))
}
