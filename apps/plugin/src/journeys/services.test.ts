import { imageModel, post, type Session, sideChat, viewWhen } from '@side-assistant/harness'
import type { Finding } from '@side-assistant/protocol'
import { type Simulation, simulationRows } from '@side-assistant/simulation'
import { describe, expect, test } from 'vitest'
import { useStage } from './stage.ts'

const stage = useStage({ images: true })

const SECRET = 'marzipan'
const image = { name: 'dot.png', mediaType: 'image/png', data: 'AAAA' } as const

/** Boots DSH anew and expects the main chat to work. */
async function boot(changes: Parameters<typeof stage.dsh.reconfigure>[0]): Promise<Session> {
  await stage.dsh.stop()
  await stage.dsh.reconfigure(changes)
  await stage.dsh.restart()
  const main = await stage.dsh.createSession()
  await main.run(`Remember ${SECRET}.`)
  expect(JSON.stringify(await main.events())).toContain('Done.')
  return main
}

const bootWith = (simulation: Simulation) => boot({ patch: simulationRows(simulation) })

const refusalOf = (attempt: Promise<unknown>) => attempt.then(String, (error: Error) => error.message)

interface Case {
  service: string
  /** Tries the feature, and gives what the user is told. */
  tell?(main: Session): Promise<string>
  answers?: false
}

async function askInVain(main: Session): Promise<string> {
  const chat = sideChat(stage.dsh, main)
  await chat.send('Well?')
  await chat.idle()
  return JSON.stringify(await chat.view())
}

async function sendImage(main: Session): Promise<string> {
  const { provider } = (await post(stage.dsh, 'catalog', { session: main.id })).defaultModel
  const chat = sideChat(stage.dsh, main, { model: { provider, model: imageModel.id } })
  return refusalOf(chat.send('What is this?', { images: [image] }))
}

const CASES: Case[] = [
  { service: 'agents', answers: false, tell: askInVain },
  { service: 'agentPresets', answers: false, tell: askInVain },
  { service: 'llm', tell: ({ id }) => refusalOf(post(stage.dsh, 'catalog', { session: id })) },
  { service: 'attachments', tell: sendImage },
  {
    service: 'permissionPresets',
    tell: (main) => refusalOf(sideChat(stage.dsh, main, { fullTools: true }).send('Hi')),
  },
  { service: 'agentDefaultModel' },
  { service: 'jobs' },
  { service: 'workspaceRegistry' },
  { service: 'sessionTitle' },
  { service: 'storageDomain' },
]

describe.each([
  ['missing', 'missing'],
  ['throwing', 'failing'],
] as const)('under the simulation of a %s service', (fault, state) => {
  test.each(CASES)('$service: the main chat works, and only its feature is off, with a reason', async (it) => {
    const main = await bootWith({ [fault]: [it.service] })
    if (it.answers !== false) {
      expect((await sideChat(stage.dsh, main).ask('Which word?')).state).toBe('done')
      expect(stage.model.requests('side')[0]?.text).toContain(SECRET)
    }
    if (it.tell) expect(await it.tell(main)).toMatch(new RegExp(`${it.service}\\W+(service|is broken)`))

    const check = await post(stage.dsh, 'hostCheck', {})
    expect(check.runtime).toMatch(new RegExp(`^@deepseek-ai/dsh ${stage.dsh.release}, `))
    const off = check.findings.filter((finding: Finding) => finding.state !== 'found')
    expect(off).toMatchObject([{ service: it.service, state }])
    expect(JSON.stringify(check)).not.toMatch(new RegExp(`${SECRET}|sk-|scripted|/\\w+/`))
  })

  test('without those that only refine an answer, a question is answered', async () => {
    const main = await bootWith({ [fault]: ['apiProxy', 'workingDirectory'] })
    expect((await sideChat(stage.dsh, main).ask('Which word?')).state).toBe('done')
  })

  test.each(['dshHomePath', 'sessions', 'sessionQuery', 'sessionPersistence', 'connection', 'webServer'])(
    '%s, which the plugin cannot do without: DSH boots and the main chat works',
    async (service) => {
      await bootWith({ [fault]: [service] })
    },
  )
})

test('erasing says why it failed while the cache throws, and the log goes once the cache is merely absent', async () => {
  const chat = sideChat(stage.dsh, await bootWith({ throwing: ['storageDomain'] }), { temporary: true })
  await chat.ask('Which word?')
  await post(stage.dsh, 'erase', chat)
  expect((await viewWhen(stage.dsh, 'settings:')).problems.join()).toMatch(/Erasing .* storageDomain is broken/)
  await bootWith({ missing: ['storageDomain'] })
  const files = () => Object.keys(stage.dsh.storedFiles()).filter((path) => path.includes(chat.assistant))
  await expect.poll(files).toEqual([])
})

test.each([['text'], [{ history: 7, denyTools: 'all', nonesuch: true }]])(
  'with the config %j, DSH boots, the settings page says what is wrong, and a question is answered',
  async (config) => {
    const main = await boot({ config })
    const { problems, ignored } = await viewWhen(stage.dsh, 'settings:')
    expect([...problems, ...ignored.map(({ from }) => from)].join()).toMatch(/config/i)
    expect((await sideChat(stage.dsh, main).ask('Which word?')).state).toBe('done')
  },
)
