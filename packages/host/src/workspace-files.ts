import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Host } from '@side-assistant/assistant'
import { fdir } from 'fdir'
import fuzzysort from 'fuzzysort'

const MAX_PATHS = 20_000
const MAX_CANDIDATES = 20
/** Long enough for one word to be typed, short enough to show a file that an agent has just made. */
const LISTING_MS = 3000
export const SKIPPED = new Set(['.git', 'node_modules', '.venv', '__pycache__'])

/** A symbolic link or another letter case must not make one file look like two. */
export function realPath(cwd: string, path: string): string {
  try {
    return realpathSync.native(resolve(cwd, path))
  } catch {
    // A file about to be created has no real path yet.
    return resolve(cwd, path)
  }
}

/** DSH's own completion needs a live agent, and on 0.2 can write to that agent's log. */
export function createFileFinder(): Host['findFiles'] {
  let listing: { cwd: string; at: number; paths: Promise<string[]> } | undefined
  return async (cwd, query) => {
    if (listing?.cwd !== cwd || Date.now() - listing.at > LISTING_MS)
      listing = { cwd, at: Date.now(), paths: list(cwd) }
    const paths = await listing.paths
    const matches = query
      ? fuzzysort.go(query, paths, { limit: MAX_CANDIDATES }).map(({ target }) => target)
      : paths.filter((path) => !/^\.|\/./.test(path)).sort()
    fuzzysort.cleanup()
    return matches.slice(0, MAX_CANDIDATES).map((path) => ({
      path: path.replace(/\/$/, ''),
      kind: path.endsWith('/') ? 'directory' : 'file',
    }))
  }
}

const list = (cwd: string) =>
  new fdir({ relativePaths: true, includeDirs: true, pathSeparator: '/', maxFiles: MAX_PATHS })
    .exclude((name) => SKIPPED.has(name))
    .crawl(cwd)
    .withPromise()
