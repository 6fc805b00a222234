import { type Dsh, type Model, packPlugin, startDsh, startModel } from '@side-assistant/harness'

export interface Stage {
  model: Model
  dsh: Dsh
}

let plugin: Promise<string> | undefined

/** Runs `measure` on a real DSH of its own, with the packed plugin and a scripted model. */
export async function onStage<Result>(measure: (stage: Stage) => Promise<Result>): Promise<Result> {
  plugin ??= packPlugin()
  await using model = await startModel()
  await using dsh = await startDsh({ model, plugins: [await plugin] })
  return await measure({ model, dsh })
}
