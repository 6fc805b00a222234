import { expect, test, vi } from 'vitest'
import type { DiskLook } from '../index.ts'
import { openScene } from '../testing/scene.ts'

const lookWith = (path: string): DiskLook => ({
  changesSince: async () => ({
    files: [{ path, kind: 'added', texts: async () => ({ opaque: 'binary' }) }],
    against: 'snapshot',
    hasUnseenFolders: false,
    unseen: [],
  }),
})

/** Each look at the disk finds another file. `whileOpening` runs after the question and before its briefing. */
async function briefingWith(whileOpening: (scene: Awaited<ReturnType<typeof openScene>>) => unknown) {
  const scene = await openScene()
  scene.main.push({ type: 'session', id: 'main', version: 4, cwd: '/project' })
  const { host } = scene.world
  let looks = 0
  host.disk.look = async () => lookWith(`look-${++looks}.txt`)
  const { openAgent } = host
  host.openAgent = async (spec) => {
    expect(looks).toBe(1)
    await whileOpening(scene)
    return openAgent(spec)
  }
  return scene.ask('What has changed?')
}

test('the disk is looked at once, while the agent opens', async () => {
  expect(await briefingWith(() => {})).toContain('look-1.txt')
})

test('it is looked at again if the main agent has done something meanwhile', async () => {
  expect(await briefingWith(({ main }) => main.endTurn())).toContain('look-2.txt')
})

test('it is looked at again if the agent took long to open', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true, advanceTimeDelta: 1 })
  const briefing = await briefingWith(() => vi.advanceTimersByTime(1000)).finally(vi.useRealTimers)
  expect(briefing).toContain('look-2.txt')
})
