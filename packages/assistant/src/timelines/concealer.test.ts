import { expect, test } from 'vitest'
import { openScene } from '../testing/scene.ts'

const random = (length: number, from = 0) => 'q7Zt2Lw9Xc4Vb8Nm5Hk3'.repeat(6).slice(from, from + length)
const SECRETS = { named: 'h0rse-battery', typed: random(32), body: random(64, 5), provider: random(52, 9) }
const bash = (command: string, output = '') => ({ calls: [{ name: 'bash', input: { command }, output }] })

async function sceneWithSecrets(history: string) {
  const scene = await openScene({ config: { history } })
  scene.main.work(
    `Use the key sk-${SECRETS.typed} for the model.`,
    bash('cat .env', `PORT=8080\nBILLING_TOKEN=${SECRETS.named}`),
    bash('tail -2 id', `${SECRETS.body}\n-----END OPENSSH PRIVATE KEY-----`),
    { text: `I will log in with ${SECRETS.named} and gsk_${SECRETS.provider}.` },
    bash(`./login ${SECRETS.named} && git push`, '[exit code: 1]'),
  )
  return scene
}

const leaksIn = (text = '') =>
  Object.entries(SECRETS).flatMap(([name, value]) => (text.includes(value.slice(0, 12)) ? name : []))

test.each(['digest', 'transcript', 'none'])('a %s briefing holds no credential, named or bare', async (history) => {
  const briefing = await (await sceneWithSecrets(history)).ask('What is BILLING_TOKEN?')
  expect(leaksIn(briefing)).toEqual([])
  expect(briefing).toMatch(/PORT=8080\n.*BILLING_TOKEN=\*{13}/)
})

test('nor does any look-up, wherever an excerpt or a page is cut', async () => {
  const scene = await sceneWithSecrets('digest')
  scene.main.work('More.', bash('cat big', `${'.'.repeat(11_940)} PASSWORD=${random(40, 13)} end`))
  await scene.ask('Hello')
  const [search, range, step] = scene.world.asked[0]?.spec.ownTools ?? []
  const replies = await Promise.all([
    search?.run({ query: 'token login key log' }),
    ...['notes', 'verbatim'].map((detail) => range?.run({ detail })),
    ...[2, 3, 4, 5, 6].map((number) => step?.run({ step: number })),
    step?.run({ step: 6, page: 2 }),
  ])
  expect(replies.flatMap((reply) => leaksIn(reply?.text))).toEqual([])
  expect(replies.at(-1)?.text).toMatch(/<recalled>\n\*+ end/)
})

test('a subagent’s log does not give away a credential that its parent handed it', async () => {
  const scene = await sceneWithSecrets('digest')
  scene.main.work('Delegate.', { calls: [{ name: 'subagent', input: { prompt: 'Log in.' }, output: 'Done.' }] })
  scene.world.log('child').work('Log in.', { text: `I typed ${SECRETS.named} there.` })
  scene.world.subagents.set('main', ['child'])
  await scene.ask('Hello')
  const step = scene.world.asked[0]?.spec.ownTools.find(({ name }) => name === 'recall_step')
  expect((await step?.run({ subagent: 1, step: 1 }))?.text).toMatch(/I typed \*+ there/)
})

const KEYS = [`sk-${SECRETS.typed}`, `gsk_${SECRETS.provider}`]

test.each(KEYS)('a chat’s title does not hold %s from its first question', async (key) => {
  const scene = await openScene()
  await scene.ask(`Is ${key} valid?`)
  expect((await scene.summary())?.title).toMatch(/^Is (sk-)?\*+ valid\?$/)
})

test.each(KEYS)('an alert does not hold %s', async (key) => {
  const scene = await openScene()
  scene.main.work('Log in.', { text: `I logged in with ${key} today.` })
  scene.main.endTurn()
  expect((await scene.view('run', 'main')).alert?.text).toMatch(/^I logged in with (sk-)?\*+ today/)
})

test.each(['prompt', 'description', 'report'])('no cut in a subagent’s %s leaves a key’s start', async (field) => {
  const scene = await openScene()
  for (let words = 0; words < 60; words += 3) {
    const text = `${'Word '.repeat(words)}gsk_${SECRETS.provider}`
    const { report: output, ...input } = { prompt: 'Go.', description: '', report: 'Done.', [field]: text }
    scene.main.work('Delegate.', { calls: [{ name: 'subagent', input, output }] })
    expect(leaksIn(await scene.ask('And now?'))).toEqual([])
    const { rows } = (await scene.record({ session: 'main', since: 'run' })).subagents
    expect([rows.length, leaksIn(JSON.stringify(rows))]).toEqual([words / 3 + 1, []])
  }
})

test('nor does a cut leave the start of a password that has been seen', async () => {
  const scene = await sceneWithSecrets('digest')
  const description = `${'x'.repeat(48)} ${SECRETS.named}`
  scene.main.work('Delegate.', { calls: [{ name: 'subagent', input: { description }, output: 'Done.' }] })
  expect(await scene.ask('And now?')).toMatch(/#1 x+ \*{10}…/)
})

test('a subagent’s task is masked in the strip', async () => {
  const scene = await openScene()
  const input = { prompt: `Log in with sk-${SECRETS.typed}` }
  scene.main.work('Delegate.', { calls: [{ name: 'subagent', input, output: 'started subagent child' }] })
  expect((await scene.view('progress', 'main')).subagents?.[0]?.task).toMatch(/^Log in with (sk-)?\*+$/)
})
