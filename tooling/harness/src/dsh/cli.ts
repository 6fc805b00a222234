import { hash } from 'node:crypto'
import { cp, readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { execa } from 'execa'
import { until } from '../until.ts'

export interface Launch {
  home: string
  cwd: string
  env: NodeJS.ProcessEnv
}

export interface WebProcess {
  url: string
  /** Settles when the process has ended, for whatever reason. */
  exited: Promise<unknown>
  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<void>
}

function dsh(args: string[], { cwd, env }: Launch) {
  const options = { cwd, env, extendEnv: false, stdin: 'ignore', all: true } as const
  if (process.env.DSH_BIN) return execa(process.env.DSH_BIN, args, options)
  const bin = createRequire(import.meta.url).resolve('@deepseek-ai/dsh/lib/bin.js')
  return execa(process.execPath, [bin, ...args], options)
}

export async function installPlugin(tarball: string, launch: Launch): Promise<void> {
  // Named by content, so that pnpm never takes a new build for the one it has.
  const copy = join(launch.home, 'tarballs', `${hash('sha256', await readFile(tarball)).slice(0, 16)}.tgz`)
  await cp(tarball, copy)
  await dsh(['plugin', '--profile', 'web', 'add', copy, '--offline'], launch)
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
      return output.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/)?.[0]
    })
    return { url, exited, end }
  } catch (cause) {
    await end('SIGKILL')
    throw new Error(`DSH did not start. Its output:\n${output}`, { cause })
  }
}
