import {
  type Dsh,
  type DshOptions,
  launchBrowser,
  type Model,
  openSession,
  type PageOptions,
  post,
  type Session,
  startDsh,
  startModel,
} from '@side-assistant/harness'
import { LOGIN_PATH, type Simulation, simulationRows } from '@side-assistant/simulation'
import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished } from 'vitest'

/**
 * One real DSH with the packed plugin for a whole test file. The browser starts when a test first opens a page.
 * In the project `simulation`, the plugin finds the interfaces of later releases there.
 */
export function useStage(
  options: Partial<DshOptions> = {},
  simulation: Simulation | undefined = inject('simulated') ? { later: true } : undefined,
) {
  let browser: Promise<Browser> | undefined
  const stage = {
    later: simulation?.later === true,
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
    const simulated = simulation && {
      patch: [...simulationRows(simulation, options.config), ...(options.patch ?? [])],
      loginPath: LOGIN_PATH,
    }
    stage.dsh = await startDsh({ model: stage.model, plugins: [inject('plugin')], ...options, ...simulated })
    if (simulation?.later) await expectLaterHost(stage.dsh)
  })
  afterEach(() => stage.model.reset())
  afterAll(async () => {
    await (await browser)?.close()
    await stage.dsh?.close()
    await stage.model?.stop()
  })
  return stage
}

/** Else a simulation that failed to load would pass every test. */
async function expectLaterHost(dsh: Dsh): Promise<void> {
  const { findings } = await post(dsh, 'hostCheck', {})
  expect(findings).toContainEqual(expect.objectContaining({ service: 'connection', detail: 'Fetch routes' }))
  expect(findings).toContainEqual(expect.objectContaining({ service: 'jobs', detail: 'by session' }))
}

/** DSH's own complaints while it restarts under an open page. */
const isReconnecting = (error: string) => error.startsWith('[web-runtime]')
