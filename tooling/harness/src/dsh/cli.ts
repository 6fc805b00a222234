import { hash } from 'node:crypto'
import { cp, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { execa } from 'execa'
import { until } from '../until.ts'
import type { Program } from './program.ts'

export interface Launch {
  program: Program
  home: string
  cwd: string
  env: NodeJS.ProcessEnv
}

export interface WebProcess {
  /** As printed. On 0.2 it holds a login token. */
  url: string
  /** Settles when the process has ended, for whatever reason. */
  exited: Promise<unknown>
  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void>
}

const dsh = (args: string[], { program, cwd, env }: Launch) =>
  execa(program.file, [...program.args, ...args], { cwd, env, extendEnv: false, stdin: 'ignore', all: true })

/** Runs `dsh plugin --profile web …` and gives its output. */
export async function managePlugins(args: string[], launch: Launch): Promise<string> {
  return (await dsh(['plugin', '--profile', 'web', ...args], launch)).all
}

export async function installPlugin(tarball: string, launch: Launch): Promise<void> {
  // Named by content, so that pnpm never takes a new build for the one it has.
  const copy = join(launch.home, 'tarballs', `${hash('sha256', await readFile(tarball)).slice(0, 16)}.tgz`)
  await cp(tarball, copy)
  await managePlugins(['add', copy, '--offline'], launch)
}

export async function startWeb(port: string, launch: Launch, onOutput: (text: string) => void): Promise<WebProcess> {
  const child = dsh(['web', '--no-open', '--port', port], launch)
  let output = ''
  let running = true
  child.all.setEncoding('utf8').on('data', (text: string) => {
    output += text
    onOutput(text)
  })
  const exited = Promise.allSettled([child]).then(() => {
    running = false
  })
  async function end(signal: NodeJS.Signals): Promise<void> {
    child.kill(signal)
    await exited
  }

  try {
    const url = await until('DSH to print its URL', () => {
      if (!running) throw new Error('DSH exited')
      return stripVTControlCharacters(output).match(/http:\/\/(127\.0\.0\.1|localhost):\d+\S*(?=\s)/)?.[0]
    })
    return { url, exited, end }
  } catch (cause) {
    await end('SIGKILL')
    throw new Error(`DSH did not start. Its output:\n${output}`, { cause })
  }
}
