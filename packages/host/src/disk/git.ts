import { existsSync } from 'node:fs'
import { devNull } from 'node:os'
import { dirname, join } from 'node:path'
import { execOffThread } from './exec-off-thread.ts'

const TIMEOUT_MS = 20_000
const OUTPUT_BYTES = 16 * 1024 * 1024
const PROBE = 'filter.side-assistant.clean'

type Setting = [key: string, value: string]

const SETTINGS: Setting[] = [
  ['core.fsmonitor', ''],
  ['core.hooksPath', devNull],
  [PROBE, ''],
]

/** Git in one folder, kept from writing, locking, fetching and starting the repository's programs. */
export interface Git {
  /** `no` is an exit code that is an answer and not a failure. */
  run(args: string[], options?: { input?: string; no?: number }): Promise<Buffer>
  hash: 'sha1' | 'sha256'
  convertsLineEndings: boolean
  /** Its executable bits are those of the disk. */
  tracksModes: boolean
}

export const fieldsOf = (output: Buffer): string[] => output.toString().split('\0').slice(0, -1)

function environmentWith(settings: Setting[]): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^GIT_(?!CONFIG_(GLOBAL|\w*SYSTEM)$)/i.test(name))
  return Object.fromEntries([
    ...inherited,
    ['GIT_OPTIONAL_LOCKS', '0'],
    ['GIT_NO_LAZY_FETCH', '1'],
    // For releases that do not know the variable above.
    ['GIT_ALLOW_PROTOCOL', 'none'],
    // Unlike `-c`, these take a filter of any name.
    ['GIT_CONFIG_COUNT', String(settings.length)],
    ...settings.flatMap(([key, value], index) => [
      [`GIT_CONFIG_KEY_${index}`, key],
      [`GIT_CONFIG_VALUE_${index}`, value],
    ]),
  ])
}

function runnerIn(folder: string, settings: Setting[]): Git['run'] {
  // Windows looks for a program in the working directory first, so that must not be the workspace.
  const cwd = dirname(process.execPath)
  const options = {
    cwd,
    env: environmentWith(settings),
    timeout: TIMEOUT_MS,
    maxBuffer: OUTPUT_BYTES,
    windowsHide: true,
  }
  return async (args, { input, no } = {}) => {
    const { code, output = [] } = await execOffThread('git', ['-C', folder, ...args], options, input)
    if (code !== 0 && code !== no) throw new Error(`git ${args[0]} ended with ${code}`)
    return Buffer.from(output)
  }
}

export function repositoryRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : repositoryRootOf(dirname(folder))
}

/** Undefined if git is missing, refuses the repository, ignores `folder`, or is too old to have its filters turned off. */
export async function openGit(folder: string): Promise<Git | undefined> {
  const root = repositoryRootOf(folder)
  if (!root) return undefined
  const run = runnerIn(folder, SETTINGS)
  const wanted = String.raw`^(filter\..*|core\.(autocrlf|filemode|repositoryformatversion)|extensions\.objectformat)$`
  const output = await run(['config', '-z', '--get-regexp', wanted]).catch(() => Buffer.of())
  const config = new Map(fieldsOf(output).map((field) => field.split('\n', 2) as Setting))
  if (!config.has(PROBE) || !config.has('core.repositoryformatversion')) return undefined
  if (root !== folder && (await run(['check-ignore', '.'], { no: 1 })).length > 0) return undefined
  // Git runs a clean filter even to list changes, on a file as new as the index.
  const filtersOff = [...config.keys()]
    .filter((key) => /^filter\..+\.(clean|smudge|process|required)$/s.test(key))
    .map((key): Setting => [key, ''])
  return {
    run: runnerIn(folder, [...SETTINGS, ...filtersOff]),
    hash: config.get('extensions.objectformat') === 'sha256' ? 'sha256' : 'sha1',
    convertsLineEndings: /^(true|input|yes|on|1)$/i.test(config.get('core.autocrlf') ?? ''),
    tracksModes: process.platform !== 'win32' && !/^(false|no|off|0)$/i.test(config.get('core.filemode') ?? ''),
  }
}
