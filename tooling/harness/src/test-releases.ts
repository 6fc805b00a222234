import { ensureProgram, RC8 } from './dsh/program.ts'

/** The releases that tests run on: the one that the caller names, or else both, as far as they can be had. */
export async function releasesUnderTest(): Promise<string[]> {
  const { release } = await ensureProgram()
  return process.env.DSH_BIN || process.env.DSH_RELEASE ? [release] : [...new Set([release, RC8])]
}
