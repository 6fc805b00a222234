import { cp, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import {
  type Dsh,
  type DshOptions,
  launchBrowser,
  type Model,
  openSession,
  type PageOptions,
  RC8,
  type Session,
  startDsh,
  startModel,
} from '@side-assistant/harness'
import { type Simulation, simulationRows } from '@side-assistant/simulation'
import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished } from 'vitest'

/** Whether this run of the journeys is on DSH 0.1.0-rc.8. */
export const onRc8 = process.env.DSH_RELEASE === RC8

/** For a path of `storedFiles()`. DSH 0.2 keeps a lock beside the log. */
export const isLogOf = (session: string, path: string) => path.includes(`${session}/`) && path.endsWith('.zstd')

/** A fixture stands for what users have on disk: a new format adds one, and none is ever changed. */
export async function copyOfHome(fixture: string): Promise<string> {
  const home = await mkdtemp(join(tmpdir(), 'stored-home-'))
  await cp(new URL(`../../fixtures/${fixture}`, import.meta.url), home, { recursive: true })
  afterAll(() => rm(home, { recursive: true, force: true }))
  return home
}

interface StageOptions extends Partial<DshOptions> {
  /** The model keeps its requests and replies from test to test. */
  keepsModel?: boolean
}

/** One real DSH with the packed plugin for a whole test file. The browser starts when a test first opens a page. */
export function useStage(options: StageOptions = {}, simulation?: Simulation) {
  let browser: Promise<Browser> | undefined
  const stage = {
    model: undefined as unknown as Model,
    dsh: undefined as unknown as Dsh,

    /** The page closes with the test, which fails if the page logged an error. */
    async open(session: Session, pageOptions?: PageOptions, url?: string) {
      browser ??= launchBrowser()
      const { page, errors, close } = await openSession(
        await browser,
        { ...stage.dsh, ...(url && { url }) },
        session,
        pageOptions,
      )
      onTestFinished(async () => {
        await close()
        expect(errors.filter((error) => !isReconnecting(error))).toEqual([])
      })
      return page
    },
  }
  beforeAll(async () => {
    stage.model = await startModel()
    const simulated = simulation && { patch: [...simulationRows(simulation, options.config), ...(options.patch ?? [])] }
    stage.dsh = await startDsh({ model: stage.model, plugins: [inject('plugin')], ...options, ...simulated })
  })
  if (!options.keepsModel) afterEach(() => stage.model.reset())
  afterAll(async () => {
    await (await browser)?.close()
    await stage.dsh?.close()
    await stage.model?.stop()
  })
  return stage
}

/** DSH's own complaints while it restarts under an open page. */
const isReconnecting = (error: string) => error.startsWith('[web-runtime]')
