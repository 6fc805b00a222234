import { LIMITS } from '@side-assistant/protocol'
import { call } from '../link/call.ts'

interface Batch {
  session: string
  paths: string[]
  found: Promise<(string | null)[]>
}

let open: Batch | undefined

function startBatch(session: string): Batch {
  const paths: string[] = []
  const found = Promise.resolve().then(() => {
    if (open?.paths === paths) open = undefined
    return call('existingFiles', { session, paths })
  })
  return { session, paths, found }
}

/** The file's path from the workspace, if there is such a file. All that one render asks shares a request. */
export async function existingFile(session: string, path: string): Promise<string | undefined> {
  if (open?.session !== session || open.paths.length === LIMITS.pathsAtOnce) open = startBatch(session)
  const { paths, found } = open
  if (!paths.includes(path)) paths.push(path)
  return (await found)[paths.indexOf(path)] ?? undefined
}
