import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeContract, type ScriptedReply } from '@side-assistant/assistant/contract'
import { gate, post, type Reply, until, viewWhen } from '@side-assistant/harness'
import { useStage } from './stage.ts'

const stage = useStage({ keepsModel: true })

function replyOf(scripted: ScriptedReply): Reply {
  if ('error' in scripted) return scripted
  if ('call' in scripted) return { tools: [scripted.call] }
  return { text: [scripted.text, { ...gate(), pass: async () => scripted.until }] }
}

describeContract({
  post: (operation, request) => post(stage.dsh, operation, request),
  viewWhen: (topic, holds) => viewWhen(stage.dsh, topic, holds),
  async startMain(prompt, files) {
    const main = await stage.dsh.createSession({ files })
    await main.run(prompt)
    // The title is the last thing that DSH adds by itself.
    await until('the title', async () => JSON.stringify(await main.events()).includes('Scripted session'))
    const read = (file: string) => (existsSync(file) ? readFileSync(file, 'utf8') : undefined)
    return { id: main.id, workspace: main.cwd, log: main.events, read: (path) => read(join(main.cwd, path)) }
  },
  script: (assistant, ...replies) => stage.model.script(assistant, ...replies.map(replyOf)),
  requests: (assistant) =>
    stage.model
      .requests(assistant)
      .map(({ text, sessionLog, aborted }) => ({ text, uploadsLog: sessionLog !== undefined, aborted })),
  storedWith: (text) =>
    Object.entries(stage.dsh.storedFiles()).flatMap((file) => (file.join().includes(text) ? file[0] : [])),
  async restart(ending) {
    if (ending === 'killed') await stage.dsh.kill()
    await stage.dsh.restart()
  },
})
