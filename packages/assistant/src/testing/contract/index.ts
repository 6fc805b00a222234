import { beforeAll, describe, expect, test } from 'vitest'
import { asking } from './asking.ts'
import { MAIN, type OpenChat, openChat } from './chat.ts'
import { deciding } from './deciding.ts'
import type { Driver, MainSession } from './driver.ts'
import { keeping } from './keeping.ts'
import { restarting } from './restarting.ts'

export type { Driver, ScriptedReply } from './driver.ts'

/** What the assistants do on any host. It runs on the host in memory and on the real DSH, which keeps the two alike. */
export function describeContract(driver: Driver): void {
  let main: MainSession
  let logAtFirst: unknown[]
  beforeAll(async () => {
    main = await driver.startMain(MAIN.prompt, MAIN.files)
    logAtFirst = await main.log()
  })
  const open: OpenChat = (create) => openChat(driver, main, create)

  describe('asking', () => asking(open))
  describe('deciding', () => deciding(open))
  describe('keeping', () => keeping(open))
  describe.each(['killed', 'shut down'] as const)('after the host was %s', (ending) =>
    restarting(open, () => driver.restart(ending)),
  )
  test('none of that has added to the main session’s log', async () => {
    expect(logAtFirst).not.toEqual([])
    expect(await main.log()).toEqual(logAtFirst)
  })
}
