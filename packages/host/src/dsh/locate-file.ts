import { readFile, stat } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { relative, resolve, sep } from 'node:path'
import type { AgentSpec, UsedFile } from '@side-assistant/assistant'
import { isCredentialFile } from '../credential-files.ts'
import { followLinks, isWithin, realPathsOf } from '../real-paths.ts'
import { spillFolderOf } from './spills.ts'
import type { Context } from './types.ts'

const MAX_TEXT_BYTES = 2 ** 20

async function placeOf(ctx: Context, { workspace, id, session }: AgentSpec, real: string): Promise<UsedFile['place']> {
  if (workspace !== undefined && isWithin(await followLinks(workspace), real)) return 'workspace'
  const partsUnder = async (folder: string) => relative(await followLinks(folder), real).split(sep)
  const isOurs = (folder = '') => [id, session].map(spillFolderOf).includes(folder)
  const root = ctx.get('spillStore')?.root
  if (root && isOurs((await partsUnder(root))[0])) return 'own-spill'
  // Each start of DSH spills to new folders.
  const [top = '', folder] = await partsUnder(tmpdir())
  if (!/^dsh-(?:spill|subprocess)-/.test(top)) return 'outside'
  return isOurs(folder) ? 'own-spill' : 'spill'
}

async function textOf(file: string): Promise<string | undefined> {
  try {
    const stats = await stat(file)
    const text = stats.isFile() && stats.size <= MAX_TEXT_BYTES ? await readFile(file, 'utf8') : undefined
    return text?.includes('\0') ? undefined : text
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ENOENT' ? '' : undefined
  }
}

/** Where a path in a call leads. If that depends on the tool, it gives each file. */
export async function locateFile(ctx: Context, spec: AgentSpec, cwd: string, path: string): Promise<UsedFile[]> {
  const locate = async (real: string): Promise<UsedFile> => {
    const place = await placeOf(ctx, spec, real)
    const isFolder = async () => (await stat(real).catch(() => undefined))?.isDirectory()
    // A folder of source code may be called `credentials`. What a search finds in it is judged file by file.
    const isCredential =
      [resolve(cwd, path), real].some(isCredentialFile) && !(place === 'workspace' && (await isFolder()))
    return { path, real, place, isCredential, text: () => textOf(real) }
  }
  return Promise.all((await realPathsOf(cwd, path)).map(locate))
}
