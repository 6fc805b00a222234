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
