import { join } from 'node:path'
import { packPlugin } from '@side-assistant/harness'
import { workspaceRoot } from '@side-assistant/release'
import { execa } from 'execa'
import { startDemo } from './demo.ts'
import { task } from './project.ts'

const folder = join(workspaceRoot, '.demo')
const apiKey = process.env.DEEPSEEK_API_KEY

const scripted = `DEMO MODE: DEEPSEEK_API_KEY is not set, so a script stands in for the model.
The main agent is fixing a bug in a scratch project, with real tools, for about four minutes.
Press "Side assistant" in the session's header and ask: what is it doing?`

const real = `Using the real DeepSeek model. Give the main agent a job in the scratch project, such as:
  ${task}
While it works, press "Side assistant" in the session's header and ask: what is it doing?`

console.log('Building the plugin and installing it into DeepSeek Harness…')
await execa('pnpm', ['--filter', 'dsh-side-assistant', 'build'], { cwd: workspaceRoot })
const plugins = [await packPlugin(folder)]

const interrupted = new Promise<'interrupted'>((resolve) => {
  // Not `once`: npm and pnpm pass on a signal that the terminal has already delivered.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve('interrupted'))
})
await using demo = await startDemo({ folder, plugins, apiKey })
console.log(`\n${apiKey ? real : scripted}\n\n  Open ${demo.url}\n\nCtrl+C stops everything.`)

if ((await Promise.race([interrupted, demo.dsh.exited()])) !== 'interrupted') {
  console.error(`DeepSeek Harness stopped. Its output:\n${demo.dsh.output()}`)
  process.exitCode = 1
}
