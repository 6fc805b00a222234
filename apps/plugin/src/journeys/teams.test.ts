import { sideChat } from '@side-assistant/harness'
import { expect, test } from 'vitest'
import { useStage } from './stage.ts'

/** What the switch for Agent Teams on the Plugins page adds. */
const team = [
  { id: 'agent-team', name: '@deepseek-ai/dsh-experimental-agent-team' },
  { id: 'tool-agent-team', name: '@deepseek-ai/dsh-experimental-tool-agent-team' },
]
const stage = useStage({ patch: [{ insert: team }] })

test('full tools leave out teammates, and reminders that would never be delivered', async () => {
  const main = await stage.dsh.createSession()
  await main.run('Say hello.')
  await sideChat(stage.dsh, main, { fullTools: true }).ask('What can you do?')
  const offered = (match: string) => stage.model.requests(match)[0]?.tools.filter((name) => /team|schedule/.test(name))
  expect(offered(main.id)).toEqual(expect.arrayContaining(['spawn_teammate', 'schedule_create']))
  expect(offered('side')).toEqual([])
})
