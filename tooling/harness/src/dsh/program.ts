import { createRequire } from 'node:module'
import { basename, resolve } from 'node:path'
import { workspaceRoot } from '@side-assistant/release'
import { execa } from 'execa'
import * as v from 'valibot'
import { ensureWheel } from './wheel.ts'

export const CURRENT = '0.2.1-rc.2'
export const RC8 = '0.1.0-rc.8'

const Release = v.picklist(
  [CURRENT, RC8],
  ({ received }) => `DSH_RELEASE is ${received}. It can be ${CURRENT} or ${RC8}; DSH_BIN names any other DSH.`,
)
export type Release = v.InferOutput<typeof Release>

/** How to start one DSH. */
export interface Program {
  release: string
  file: string
  args: string[]
}

let byDefault: Promise<Program> | undefined

/**
 * The DSH of `release`; else the one in `DSH_BIN` or `DSH_RELEASE`; else the current one. Only that last choice gives
 * way to rc.8 where the wheel cannot be had.
 */
export async function ensureProgram(release?: Release): Promise<Program> {
  const { DSH_BIN, DSH_RELEASE } = process.env
  if (release) return programOf(release)
  if (DSH_BIN) return describeExecutable(DSH_BIN)
  if (DSH_RELEASE) return programOf(v.parse(Release, DSH_RELEASE))
  byDefault ??= programOf(CURRENT).catch((error: Error) => {
    console.error(`${error.message}\nUsing DSH ${RC8} instead.`)
    return programOf(RC8)
  })
  return byDefault
}

async function programOf(release: Release): Promise<Program> {
  const script =
    release === RC8
      ? createRequire(import.meta.url).resolve('@deepseek-ai/dsh/lib/bin.js')
      : await ensureWheel().catch((cause: Error) => {
          throw new Error(`DSH ${CURRENT} could not be fetched: ${cause.message}`, { cause })
        })
  return { release, file: process.execPath, args: [script] }
}

async function describeExecutable(bin: string): Promise<Program> {
  // DSH runs in a scratch folder, so a relative path is taken from the workspace's root.
  const file = basename(bin) === bin ? bin : resolve(workspaceRoot, bin)
  const { stdout } = await execa(file, ['--version'])
  return { release: stdout.trim(), file, args: [] }
}
