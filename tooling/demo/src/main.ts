import { join } from 'node:path'
import { ensureProgram, packPlugin } from '@side-assistant/harness'
import { workspaceRoot } from '@side-assistant/release'
import { execa } from 'execa'
import { startBareDemo, startDemo } from './demo.ts'
import { task } from './project.ts'

const folder = join(workspaceRoot, '.demo')
const apiKey = process.env.DEEPSEEK_API_KEY

const scripted = `DEMO MODE: DEEPSEEK_API_KEY is not set, so a script stands in for the model.
The main agent is fixing a bug in a scratch project, with real tools, for about four minutes.
Press "Side assistant" in the session's header and ask: what is it doing?`

const real = `Using the real DeepSeek model. Give the main agent a job in the scratch project, such as:
  ${task}
While it works, press "Side assistant" in the session's header and ask: what is it doing?`

const bare = `${apiKey ? 'Using the real DeepSeek model.' : 'DEMO MODE: a script stands in for the model.'}
Choose a folder and send a message. Then press "Side assistant" in the session's header.`

const { release } = await ensureProgram().catch((error: Error) => {
  console.error(error.message)
  process.exit(1)
})
console.log(`Building the plugin and installing it into DeepSeek Harness ${release}…`)
await execa('pnpm', ['--filter', 'dsh-side-assistant', 'build'], { cwd: workspaceRoot })
const plugins = [await packPlugin(folder)]

const interrupted = new Promise<'interrupted'>((resolve) => {
  // Not `once`: npm and pnpm pass on a signal that the terminal has already delivered.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve('interrupted'))
})
const options = { folder, plugins, provider: apiKey ? { apiKey } : undefined }
await using demo = await startDemo(options).catch((error: Error) => {
  if (!process.env.DSH_BIN) throw error
  console.log(`The demo's scene cannot be set on this DSH: ${error.message.split('\n')[0]}`)
  return startBareDemo(options)
})
const guide = 'session' in demo ? (apiKey ? real : scripted) : bare
console.log(`\n${guide}\n\n  Open ${demo.url}\n\nDeepSeek Harness ${release} is running. Ctrl+C stops everything.`)

if ((await Promise.race([interrupted, demo.dsh.exited()])) !== 'interrupted') {
  console.error(`DeepSeek Harness stopped. Its output:\n${demo.dsh.output()}`)
  process.exitCode = 1
}
