import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { HANDOVER, MODE_RULES, PERSONA } from '../persona.ts'
import { createMemoryHost } from '../testing/memory-host.ts'
import { openScene } from '../testing/scene.ts'

const PAGE = join(import.meta.dirname, '../../../../docs/what-the-model-sees.md')

const bash = (command: string, output: string) => ({ calls: [{ name: 'bash', input: { command }, output }] })

async function briefingsIn(history: string) {
  const scene = await openScene({ config: { history } })
  scene.main.endTurn()
  scene.main.work(
    'Keep the public API as it is.',
    bash('cat limits.ts', 'const maxDepth = 64'),
    bash('npm test', 'FAIL escapes\n[exit code: 1]'),
    { reasoning: 'A backslash ends the string too early.', text: 'The lexer drops escapes.' },
    bash('git apply escapes.patch', 'Applied'),
    { text: 'Escapes are fixed.' },
  )
  scene.main.startStep()
  scene.main.think('Now the tests again')
  const first = await scene.ask('What is the max depth?')
  scene.main.finishStep({ text: 'All tests pass.' })
  scene.main.endTurn()
  return { [`${history}-first`]: first, [`${history}-later`]: await scene.ask('Is it done?') }
}

async function briefingsForButtons() {
  const scene = await openScene()
  await scene.ask('Hello')
  scene.main.work(
    'Release it.',
    bash('git push --tags', ' * [new tag] v2 -> v2'),
    bash('npm publish', 'npm error E403\n[exit code: 1]'),
  )
  const away = await scene.ask('Catch me up', { subject: { kind: 'away', from: 2, to: 3 } })
  scene.main.startStep()
  scene.main.append('tool/call', {
    callId: 'c',
    name: 'bash',
    arguments: JSON.stringify({ command: 'git tag -d v2\ngit push --force' }),
  })
  scene.main.append('approval/asked', { id: 'a', toolName: 'bash', callId: 'c', reason: 'It needs the network' })
  return { away, request: await scene.ask('Explain', { subject: { kind: 'request', callId: 'c' } }) }
}

test('the docs show what the model really sees; `vitest -u` updates them', async () => {
  // The log in memory counts its time in milliseconds from 0.
  vi.setSystemTime(120_000)
  onTestFinished(() => void vi.useRealTimers())
  const world = createMemoryHost()
  world.unreadable.add('main')
  const unreadable = await (await openScene({ world })).ask('What is it doing?')
  const tools = world.asked[0]?.spec.ownTools ?? []
  const blocks = {
    persona: PERSONA,
    handover: HANDOVER,
    'read-only': MODE_RULES.readOnly,
    'full-tools': MODE_RULES.fullTools,
    tools: tools.map((tool) => `${tool.name}: ${tool.description}\n${JSON.stringify(tool.parameters)}`).join('\n\n'),
    ...(await briefingsIn('digest')),
    'transcript-first': (await briefingsIn('transcript'))['transcript-first'],
    ...(await briefingsForButtons()),
    unreadable,
  }
  let page = await readFile(PAGE, 'utf8')
  for (const [name, text] of Object.entries(blocks)) {
    const block = new RegExp(`(?<=^\`\`\`text ${name}\n).*?(?=^\`\`\`$)`, 'ms')
    expect(page).toMatch(block)
    page = page.replace(block, () => `${text}\n`)
  }
  await expect(page).toMatchFileSnapshot(PAGE)
})
