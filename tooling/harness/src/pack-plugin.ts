import { join } from 'node:path'
import { pack, workspaceRoot } from '@side-assistant/release'

/** Packs the plugin as it was last built, exactly as a release does, and returns the tarball's path. */
export function packPlugin(outDir = join(workspaceRoot, '.artifacts')): Promise<string> {
  return pack({ name: 'dsh-side-assistant', path: join(workspaceRoot, 'apps', 'plugin') }, outDir)
}
