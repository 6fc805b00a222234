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
  { installed = true } = {},
): Promise<Result> {
  plugin ??= packPlugin()
  await using model = await startModel()
  await using dsh = await startDsh({ model, plugins: installed ? [await plugin] : [], patch: [probeRow] })
  return await measure({ model, dsh })
}

export async function inBrowser<Result>(measure: (stage: Stage, browser: Browser) => Promise<Result>): Promise<Result> {
  await using browser = await launchBrowser()
  return await onStage((stage) => measure(stage, browser))
}
