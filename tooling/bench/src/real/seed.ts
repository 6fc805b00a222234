import type { Dsh } from '@side-assistant/harness'
import { promptsTo } from '../host/fork.ts'
import { makeRepository } from '../session/repository.ts'
import { cutLog } from './cut-log.ts'
import { type RealRun, readLog } from './runs.ts'
import { storeLog } from './store-log.ts'

const MODEL = { provider: 'deepseek-official', model: 'deepseek-v4-pro' }

const inJson = (text: string) => JSON.stringify(text).slice(1, -1)

/** A real session, moved into a generated repository. Its agent is live, because it has answered once more. */
export async function liveRealSession(dsh: Dsh, { name, records }: RealRun): Promise<{ id: string }> {
  const { cwd } = await dsh.createSession()
  makeRepository(cwd)
  const logged = cutLog(readLog(name), records.filter(({ kind }) => kind === 'step-start').length)
  const moved = JSON.parse(JSON.stringify(logged).replaceAll(inJson(logged.header.cwd), inJson(cwd)))
  const main = promptsTo(dsh, await storeLog(dsh.home, moved, cwd))
  // The logged model is not one that this DSH has.
  await dsh.rpc('session.selectModel', { sessionId: main.id, ...MODEL })
  await main.ask('Wait there.')
  return main
}
